let copies = 0;

/** Loads a module afresh. The JIT learns per function, so loops shared by several cases would slow from case to case. */
export const ownModule = <Module>(url: URL): Promise<Module> => import(`${url}?copy=${copies++}`);
