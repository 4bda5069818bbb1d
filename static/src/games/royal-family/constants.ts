import { constantsOf } from "../../shared/config";
import type { Constants } from "./wire";

export const { support_to_join: TO_JOIN, damage_to_fall: TO_FALL } = constantsOf<Constants>("royal-family");
