export { checkGame } from "./check-game.js";
export type { Game } from "./game.js";
export type { GameNode, GameStep, GameTrace } from "./game-trace.js";
export * from "./search-game.js";
export type { GameOptions, GameStats } from "./watched-game.js";
export { openLines, TIC_TAC_TOE_LINES, ticTacToe } from "./tic-tac-toe.js";
export * from "./tree-game.js";
export { checkConnectFour, connectFour } from "./connect-four.js";
