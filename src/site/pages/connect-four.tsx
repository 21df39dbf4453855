// A Connect Four board of buttons. The page holds a new game, and live/connect-four plays it.
import type { JSX } from "preact";
import { COLUMNS, Grid, ROWS, type Stone } from "../../games/connect-four.js";
import { range } from "../../search/range.js";

/** A Markdown cell with this tag is followed by the board. */
export const BOARD_TAG = "play-connect-four";

export interface BoardState {
  position: string;
  /** What has just happened, in words. */
  news: string;
  isYourMove: boolean;
  canTakeBack: boolean;
}

export const NEW_GAME: BoardState = {
  position: "",
  news: "You are orange, and you move first. Choose a column.",
  isYourMove: true,
  canTakeBack: false,
};

export function ConnectFour(): JSX.Element {
  return (
    <section class="connect-four" aria-label="Connect Four">
      <Board {...NEW_GAME} />
    </section>
  );
}

/** Buttons are only marked as disabled. One that really was would lose the keyboard's focus. */
export function Board({ position, news, isYourMove, canTakeBack }: BoardState): JSX.Element {
  const grid = new Grid(position);
  const marked = grid.winningLine() ?? grid.stones.slice(-1);
  const columns = range(1, COLUMNS).map((column) => {
    const pile = grid.stones.filter((stone) => stone.column === column);
    const contents =
      pile.length > 0 ? `from the bottom: ${pile.map(colourOf).join(", ")}` : "empty";
    return (
      <button
        type="button"
        name="column"
        value={column}
        aria-label={`Column ${column}, ${grid.isFull(column) ? "full, " : ""}${contents}`}
        aria-disabled={!isYourMove || grid.isFull(column)}
      >
        <span class="number">{column}</span>
        {range(0, ROWS - 1).map((below) => (
          <span
            class="hole"
            data-stone={pile[below] && colourOf(pile[below])}
            data-marked={marked.includes(pile[below]) || undefined}
            data-next={below === pile.length ? colourOfMove(position.length) : undefined}
          />
        ))}
      </button>
    );
  });
  return (
    <>
      <div class="board" role="group" aria-label="The board. Press a key from 1 to 7 to play">
        {columns}
      </div>
      <p role="status">{news}</p>
      <div class="choices">
        <button type="button" name="take-back" aria-disabled={!canTakeBack}>
          Take back
        </button>
        <button type="button" name="new-game">
          New game
        </button>
        <button type="button" name="engine-starts">
          Engine starts
        </button>
      </div>
    </>
  );
}

function colourOf({ isFirstPlayers }: Stone): string {
  return isFirstPlayers ? "orange" : "blue";
}

function colourOfMove(stonesPlayed: number): string {
  return stonesPlayed % 2 === 0 ? "orange" : "blue";
}
