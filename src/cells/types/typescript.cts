// tslab's TypeScript. Node would scan all 9 MB of it for its exports, if an ES module imported it.
import ts = require("@tslab/typescript-for-tslab");

export = ts;
