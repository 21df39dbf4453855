import * as fc from "fast-check";

fc.configureGlobal({ seed: 8, numRuns: 200 });
