import * as gemmsmith from "gemmsmith";
import * as linalg from "gemmsmith/linalg";
import { checksOf } from "./checks.js";

window.checks = checksOf({ ...gemmsmith, ...linalg });
