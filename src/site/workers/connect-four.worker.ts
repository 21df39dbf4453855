// The engine of the board in lecture 10. It thinks here, so that the page stays free.
import { expose } from "comlink";
import { chooseMove } from "../../fast/connect-four/engine.js";

expose(chooseMove);
