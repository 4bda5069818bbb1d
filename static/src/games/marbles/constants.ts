import { constantsOf } from "../../shared/config";
import type { Constants } from "./wire";

export const CONSTANTS = constantsOf<Constants>("marbles");
