export const PACKAGE_NAME = "backtracking-course";
