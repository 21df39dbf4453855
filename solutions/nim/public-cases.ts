import { storedCases } from "../stored-cases.js";
import { generators } from "./cases.js";

export default storedCases(generators);
