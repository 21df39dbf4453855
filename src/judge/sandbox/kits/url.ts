// oxlint-disable import/no-unassigned-import
import "core-js/stable/url/index.js";
