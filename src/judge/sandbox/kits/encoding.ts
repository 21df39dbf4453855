// oxlint-disable import/no-unassigned-import
import "core-js/modules/web.dom-exception.constructor.js";
import "core-js/modules/web.atob.js";
import "core-js/modules/web.btoa.js";
import { TextDecoder, TextEncoder } from "@exodus/bytes/encoding-lite.js";

Object.assign(globalThis, { TextDecoder, TextEncoder });
