// Programs with a classic slip, and right programs that come close to one. Each declares `main`.
// `// here` marks the line that the note must name.

const PERMUTE = `function main() { const found = [], path = [], used = [];`;

export const SLIPS: Record<string, Record<string, string>> = {
  "stored-then-changed": {
    "a path in a list": `${PERMUTE}
      function go() {
        if (path.length === 2) found.push(path); // here
        else for (const x of [1, 2]) {
          path.push(x);
          go();
          path.pop();
        }
      }
      go(); return found; }`,
    "parameters, and a choice of taking or leaving": `function subsets(items, i, chosen, out) {
        if (i === items.length) { out.push(chosen); return; } // here
        chosen.push(items[i]);
        subsets(items, i + 1, chosen, out);
        chosen.pop();
        subsets(items, i + 1, chosen, out);
      }
      function main() { const out = []; subsets([1, 2, 3], 0, [], out); return out; }`,
    "a shallow copy of a grid": `const grid = [[0, 0], [0, 0]], boards = [];
      function put(row) {
        if (row === 2) return void boards.push([...grid]); // here
        for (const column of [0, 1]) {
          grid[row][column] = 1;
          put(row + 1);
          grid[row][column] = 0;
        }
      }
      const main = () => put(0);`,
    "the best so far, in a class": `class Tour {
        path = []; best = []; most = 0;
        go(sum) {
          if (sum > this.most) { this.most = sum; this.best = this.path; } // here
          if (this.path.length < 2) [3, 1].forEach((x) => {
            this.path.push(x);
            this.go(sum + x);
            this.path.pop();
          });
        }
      }
      const main = () => new Tour().go(0);`,
    "the best so far, in a variable": `let best, most = 0; const path = [];
      function go(sum) {
        if (path.length === 2) { if (sum > most) { most = sum; best = path; } return; } // here
        for (const x of [3, 1]) { path.push(x); go(sum + x); path.pop(); }
      }
      const main = () => go(0);`,
    "swaps in place": `function main() { const all = [], a = [1, 2, 3];
      const go = (k) => {
        if (k === 3) all.push(a); // here
        for (let i = k; i < 3; i++) { [a[k], a[i]] = [a[i], a[k]]; go(k + 1); [a[k], a[i]] = [a[i], a[k]]; }
      };
      go(0); return all; }`,
    "a generator": `function* words(path) {
        if (path.length === 2) yield path; // here
        else for (const x of "ab") { path.push(x); yield* words(path); path.pop(); }
      }
      const main = () => [...words([])];`,
    "a result that is handed up": `function all(path) {
        if (path.length === 2) return [path]; // here
        return [0, 1].flatMap((x) => { path.push(x); const below = all(path); path.pop(); return below; });
      }
      const main = () => all([]);`,
    "a loop, with an object around the list": `function main() { const rows = [], row = [];
      for (const x of [1, 2, 3]) {
        row.push(x);
        rows.push({ row, x }); // here
      }
      return rows; }`,
    "a remembered list": `const memo = new Map();
      function countdown(n) {
        const list = n === 0 ? [] : countdown(n - 1);
        list.push(n);
        memo.set(n, list); // here
        return list;
      }
      const main = () => countdown(3);`,
  },
  "not-undone": {
    "no pop": `${PERMUTE}
      function go(depth) {
        if (depth === 2) return void found.push([...path]);
        for (const x of [1, 2]) { // here
          path.push(x);
          go(depth + 1);
        }
      }
      go(0); return found; }`,
    "a pop outside the loop": `function count(n, path = []) {
        if (path.length >= n) return 1;
        let total = 0;
        for (let column = 1; column <= n; column++) { // here
          if (path.includes(column)) continue;
          path.push(column);
          total += count(n, path);
        }
        path.pop();
        return total;
      }
      const main = () => count(4);`,
    "a mark that stays": `${PERMUTE}
      function go() {
        if (path.length === 3) found.push([...path]);
        for (let i = 0; i < 3; i++) { // here
          if (used[i]) continue;
          used[i] = true;
          path.push(i);
          go();
          path.pop();
        }
      }
      go(); return found; }`,
    "one of three sets, through helpers": `const columns = new Set(), rising = new Set(), falling = new Set();
      const isFree = (r, c) => !columns.has(c) && !rising.has(r + c) && !falling.has(r - c);
      function place(r, c) { columns.add(c); rising.add(r + c); falling.add(r - c); }
      function lift(r, c) { columns.delete(c); rising.delete(r + c); }
      function solve(r) {
        if (r === 4) return true;
        for (let c = 0; c < 4; c++) { // here
          if (!isFree(r, c)) continue;
          place(r, c);
          if (solve(r + 1)) return true;
          lift(r, c);
        }
        return false;
      }
      const main = () => solve(0);`,
    "a return before the undo": `const path = [], graph = [[1, 2], [3], [3], []], paths = [];
      function walk(node) {
        path.push(node);
        if (node === 3) { paths.push([...path]); return; } // here
        for (const next of graph[node]) walk(next);
        path.pop();
      }
      const main = () => walk(0);`,
    "a sum that is undone by the wrong amount": `let sum = 0, ways = 0;
      function go(i) {
        if (i === 3) { if (sum === 5) ways++; return; }
        sum += i + 2;
        go(i + 1);
        sum -= 1;
        go(i + 1);
      } // here
      const main = () => go(0);`,
    "a sum that is not undone": `function main() { let sum = 0; const path = [], found = [];
      const go = (from) => {
        if (sum === 5) found.push([...path]);
        for (let x = from; x < 4; x++) { // here
          path.push(x);
          sum += x;
          go(x + 1);
          path.pop();
        }
      };
      go(1); return found; }`,
    "a `continue` before the undo, all on one line": `function go(path, depth) {
        if (depth < 2) for (const x of [1, 2, 3]) { path.push(x); if (x === 2) continue; go(path, depth + 1); path.pop(); } // here
      }
      const main = () => go([], 0);`,
    "the wrong end of the list": `function go(state) {
        if (state.path.length === 2) return;
        for (const x of [1, 2]) { // here
          state.path.push(x);
          go(state);
          state.path.shift();
        }
      }
      const main = () => go({ path: [], calls: 0 });`,
    "the wrong cell of a grid": `function fill(grid, k) {
        if (k === 4) return 1;
        const [r, c] = [k >> 1, k & 1];
        let count = 0;
        for (const digit of [1, 2]) { // here
          grid[r][c] = digit;
          count += fill(grid, k + 1);
          grid[r][0] = 0;
        }
        return count;
      }
      const main = () => fill([[0, 0], [0, 0]], 0);`,
    "a cell that is never emptied": `function solve(row) {
        const i = row.indexOf(0);
        if (i < 0) return true;
        for (const digit of [1, 2, 3]) { // here
          if (row.includes(digit) || (i === 2 && digit !== 1)) continue;
          row[i] = digit;
          if (solve(row)) return true;
        }
        return false;
      }
      const main = () => solve([0, 0, 0]);`,
    "marks, with no undo at all": `function count(row, columns, rising) {
        if (row === 3) return 1;
        let total = 0;
        for (let c = 0; c < 3; c++) { // here
          if (columns.has(c) || rising.has(row + c)) continue;
          columns.add(c);
          rising.add(row + c);
          total += count(row + 1, columns, rising);
        }
        return total;
      }
      const main = () => count(0, new Set(), new Set());`,
  },
  "repeats-ancestor": {
    "no smaller input": `function sum(items) { // here
        return items.length === 0 ? 0 : items[0] + sum(items.slice(0));
      }
      const main = () => sum([1, 2]);`,
    "a cycle in a graph, with a counter and a path": `const graph = [[1], [2], [0]], path = []; let calls = 0;
      const walk = (node) => { // here
        calls++;
        path.push(node);
        graph[node].forEach((next) => walk(next));
        path.pop();
      };
      const main = () => walk(0);`,
    "two functions": `function isEven(n) { return n === 0 || isOdd(n + 1); } // here
      function isOdd(n) { return n !== 0 && isEven(n - 1); }
      const main = () => isEven(3);`,
    "a binary search that keeps its middle": `class Finder {
        find(low, high) { // here
          const middle = (low + high) >> 1;
          return low === high ? low : this.find(middle, high);
        }
      }
      const main = () => new Finder().find(0, 9);`,
    "a run that a counter ends": `let calls = 0;
      function down(n) { // here
        if (++calls > 20 || n === 0) return 0;
        return down(n);
      }
      const main = () => down(3);`,
  },
};

export const RIGHT: Record<string, string> = {
  "counters, results and the best so far": `let nodes = 0, work = 0, most = 0, best = []; const results = [], path = [], perDepth = [0, 0, 0, 0];
    function go(sum) {
      nodes++; work += path.length; perDepth[path.length]++;
      results.push([...path]);
      if (sum > most) { most = sum; best = [...path]; }
      if (path.length === 3 || nodes > 99 || results.length > 99) return;
      for (const x of [1, 3]) { path.push(x); go(sum + x); path.pop(); }
    }
    const main = () => go(0);`,
  "an undo only on failure": `const path = [], used = new Set();
    function solve() {
      if (path.length === 3) return path[0] === 2 && path[1] === 3;
      for (const x of [1, 2, 3]) {
        if (used.has(x)) continue;
        used.add(x); path.push(x);
        const found = solve();
        if (found) return found;
        path.pop(); used.delete(x);
      }
      return false;
    }
    const main = () => solve();`,
  "a flag that ends the search": `let isDone = false, answer; const path = [];
    function go() {
      if (path.length === 3) { if (path[1] === 2) { isDone = true; answer = path; } return; }
      for (const x of [1, 2]) { path.push(x); go(); if (isDone) return; path.pop(); }
    }
    const main = () => go();`,
  "a memo table": `function main() { const memo = new Map(), table = {};
    const fib = (n) => { if (n < 2) return n; if (!memo.has(n)) memo.set(n, fib(n - 1) + fib(n - 2)); table[n] = memo.get(n); return memo.get(n); };
    return fib(8); }`,
  "a visited set beside a path": `const graph = [[1, 2], [0, 3], [0, 4], [1], [2]], visited = new Set(), path = [];
    function find(node) {
      if (visited.has(node)) return false;
      visited.add(node); path.push(node);
      if (node === 4 || graph[node].some(find)) return true;
      path.pop();
      return false;
    }
    const main = () => find(0);`,
  "a walk that calls its marks used": `const next = [[1], [0, 2], [1, 3], [2, 4], [3]], used = [];
    function walk(node) {
      for (const other of next[node]) {
        if (used[other]) continue;
        used[other] = true;
        walk(other);
      }
    }
    const main = () => { used[2] = true; walk(2); };`,
  "a flood fill": `function fill(grid, r, c) {
      if (grid[r]?.[c] !== 0) return false;
      grid[r][c] = 2;
      for (const [dr, dc] of [[0, 1], [1, 0], [0, -1]]) if (fill(grid, r + dr, c + dc)) return true;
      return false;
    }
    const main = () => fill([[0, 0, 1], [0, 0, 0]], 0, 0);`,
  "a column that the next choice replaces": `function main() { const queens = [], taken = [], all = [];
    function go(row) {
      if (row === 3) return void all.push(queens.slice());
      for (let c = 0; c < 3; c++) if (!taken[c]) { queens[row] = c; taken[c] = true; go(row + 1); taken[c] = false; }
    }
    go(0); return all; }`,
  "tables that start empty": `function main() { const columns = [], rising = [];
    function count(row) {
      let total = row === 4 ? 1 : 0;
      for (let c = 1; c <= 4; c++) {
        if (columns[c] || rising[row + c]) continue;
        columns[c] = true; rising[row + c] = 1;
        total += count(row + 1);
        columns[c] = false; rising[row + c] = 0;
      }
      return total;
    }
    return count(0); }`,
  "a flag that skips the rest of each loop": `let isDone = false; const path = [];
    function go() {
      if (path.length === 3) return void (isDone = true);
      for (const x of [1, 2, 3]) { if (isDone) continue; path.push(x); go(); if (!isDone) path.pop(); }
    }
    const main = () => go();`,
  "a walk in three colours, which lists what it reaches": `const next = [[1, 2], [3], [3], []], colour = [0, 0, 0, 0], part = [];
    function walk(v) { colour[v] = 1; part.push(v); for (const w of next[v]) if (colour[w] === 0 && !part.includes(w)) walk(w); colour[v] = 2; }
    const main = () => walk(0);`,
  "colours that are never cleared": `function colour(of, v) {
      if (v === 4) return of[0] === 2 && of[1] === 3;
      for (let c = 1; c <= 3; c++) {
        if (v > 0 && of[v - 1] === c) continue;
        of[v] = c;
        if (colour(of, v + 1)) return true;
      }
      return false;
    }
    const main = () => colour([0, 0, 0, 0], 0);`,
  "bits that are set both ways": `const take = [false, false, false], all = [];
    function go(i) {
      if (i === 3) return void all.push(take.join());
      take[i] = false;
      go(i + 1);
      take[i] = true;
      go(i + 1);
    }
    const main = () => go(0);`,
  "a trail that the caller undoes": `const value = [0, 0, 0, 0], trail = [];
    function set(i, x) { trail.push([value, i]); value[i] = x; }
    function go(i) {
      if (i === 3) { set(3, 9); return false; }
      for (const x of [1, 2]) {
        const mark = trail.length;
        set(i, x);
        go(i + 1);
        while (trail.length > mark) value[trail.pop()[1]] = 0;
      }
      return false;
    }
    const main = () => go(0);`,
  "a copy for each call": `function go(board, i) {
      board[3] = i;
      if (i < 3) for (const x of [1, 2]) { board[i] = x; go([...board], i + 1); board[i] = 0; }
    }
    const main = () => go([0, 0, 0, 0], 0);`,
  "several copies, undone together": `const path = [], all = [];
    function go(i) {
      if (i === 2) return void all.push([...path]);
      const size = path.length;
      for (let copies = 0; copies < 3; copies++) { go(i + 1); path.push(i); }
      path.length = size;
    }
    const main = () => go(0);`,
  "a pool that is put back in another order": `const pool = [1, 2, 3];
    function go() {
      for (const x of [...pool]) {
        pool.splice(pool.indexOf(x), 1);
        go();
        pool.push(x);
      }
    }
    const main = () => go();`,
  "counts that go below zero and back": `const left = new Map([[1, 1], [2, 1]]);
    const change = (x, by) => left.set(x, (left.get(x) ?? 0) + by);
    function go(depth) {
      for (const x of [1, 2, 3 + depth]) {
        change(x, -1);
        if (left.get(x) >= 0) go(depth + 1);
        change(x, 1);
      }
    }
    const main = () => go(0);`,
  "groups that grow and shrink": `const groups = [], all = [];
    function go(x) {
      if (x === 4) return void all.push(groups.map((group) => [...group]));
      for (const group of [...groups]) { group.push(x); go(x + 1); group.pop(); }
      groups.push([x]); go(x + 1); groups.pop();
    }
    const main = () => go(0);`,
  "tables that are filled after they are stored": `const lists = new Map(), rows = [];
    function add(key, x) { if (!lists.has(key)) lists.set(key, []); lists.get(key).push(x); }
    function go(n) {
      if (n === 0) return;
      const row = [0, 0]; row[0] = 1; rows.push(row); row[1] = n;
      add(n % 2, n); go(n - 1); add(n % 2, n);
    }
    const main = () => go(4);`,
  "the towers of Hanoi": `function move(n, from, to, by) {
      if (n === 0) return;
      move(n - 1, from, by, to);
      to.push(from.pop());
      move(n - 1, by, to, from);
    }
    const main = () => move(3, [3, 2, 1], [], []);`,
  "Heap's permutations": `const a = [1, 2, 3, 4], all = [];
    function go(k) {
      if (k === 1) return void all.push([...a]);
      for (let i = 0; i < k; i++) { go(k - 1); const j = k % 2 ? 0 : i; [a[j], a[k - 1]] = [a[k - 1], a[j]]; }
    }
    const main = () => go(4);`,
  "a parser": `let at = 0;
    function group(text) {
      const start = at;
      while (at < text.length && text[at] === "(") {
        at++;
        group(text);
        if (text[at] !== ")") {
          at = start;
          return false;
        }
        at++;
      }
      return true;
    }
    const main = () => group("(()())(()");`,
  "progress that cannot be seen": `class Down { #left = 4; go(step) { return this.#left-- > 0 ? this.go(step) : 0; } }
    const main = () => new Down().go(1);`,
  "the order of a walk": `const names = [];
    function walk(tree) { names.push(tree.name); for (const child of tree.children ?? []) walk(child); }
    const main = () => walk({ name: 1, children: [{ name: 2, children: [{ name: 3 }] }, { name: 4 }] });`,
};
