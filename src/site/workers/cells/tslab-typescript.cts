// The TypeScript that tslab's converter gets in a browser. scripts/types-worker.js puts it there.
import forTslab = require("../../../cells/types/for-tslab.js");
import course = require("../../../course/package-name.js");
import disk = require("./disk.js");

export = forTslab.typeScriptForTslab({
  system: disk.system,
  course: { name: course.PACKAGE_NAME, folder: disk.COURSE_FOLDER },
  typeRoot: "/node_modules/@types",
});
