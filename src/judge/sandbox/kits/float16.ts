// oxlint-disable import/no-unassigned-import
import "core-js/modules/es.data-view.get-float16.js";
import "core-js/modules/es.data-view.set-float16.js";
import "core-js/modules/es.math.f16round.js";
import { Float16Array } from "@petamoriken/float16";

if (!("Float16Array" in globalThis)) Object.assign(globalThis, { Float16Array });
