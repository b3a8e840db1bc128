import Handlebars from "handlebars";
import { readTemplate } from "#templates";

const compiled = new Map<string, Handlebars.TemplateDelegate>();

/** Renders `templates/<name>.hbs`. Throws if the template uses a name that `data` lacks. */
export function renderTemplate(name: string, data: object): string {
  const template = compiled.get(name) ?? Handlebars.compile(readTemplate(name), { strict: true, noEscape: true });
  compiled.set(name, template);
  return template(data);
}
