import "core-js/stable/url/index.js";
