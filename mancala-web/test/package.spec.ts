// The packed file, installed outside the checkout as a user installs it.
import { expect, test } from "@playwright/test";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import type * as Package from "../package/index.js";

let m: typeof Package;
let project: string;

test.beforeAll(async () => {
  project = mkdtempSync(join(tmpdir(), "mancala-"));
  const packed = resolve("dist", readdirSync("dist").find((name) => name.endsWith(".tgz")) ?? "");
  writeFileSync(join(project, "package.json"), '{ "type": "module" }');
  execFileSync("npm", ["install", "--offline", "--no-audit", "--loglevel=error", packed], { cwd: project });
  writeFileSync(join(project, "entry.js"), 'export * from "mancala";');
  m = (await import(pathToFileURL(join(project, "entry.js")).href)) as typeof Package;
});

test.afterAll(() => {
  rmSync(project, { recursive: true });
});

function jvm(args: string[], input = ""): Record<string, unknown>[] {
  const { stdout } = spawnSync("java", ["-jar", "../mancala-cli/target/mancala.jar", ...args, "--json"], {
    input,
    encoding: "utf8",
    maxBuffer: 1 << 28,
  });
  return stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line) as Record<string, unknown>);
}

function dice(seed: number): (sides: number) => number {
  return (sides) => (seed = (seed * 48271) % 2147483647) % sides;
}

function randomGame(rules: string, moves: number, roll: (sides: number) => number): Package.Game {
  let game = m.Game.start(rules);
  for (let left = moves; left > 0 && !game.over; left--)
    game = game.play(game.legalPits[roll(game.legalPits.length)] ?? 0);
  return game;
}

function faultOf(call: () => unknown): unknown {
  try {
    return call();
  } catch (cause) {
    return cause instanceof m.MancalaError ? cause.code : cause;
  }
}

test("every row of the conformance file is replayed", () => {
  const rows = readFileSync("../docs/conformance.tsv", "utf8").trimEnd().split("\n").slice(1);
  expect(rows.length).toBeGreaterThan(100);
  for (const row of rows) {
    const [rules, start, moves = "", end, clause] = row.split("\t");
    let game = m.Game.start(rules, start);
    let refused: Package.Refusal | null = null;
    for (const move of moves.split(" ").filter(Boolean)) {
      const [side, pit] =
        move === "swap" ? [undefined, 0] : ([move.startsWith("S") ? "south" : "north", Number(move.slice(1))] as const);
      refused = game.refusal(pit, { side });
      if (refused) break;
      game = game.play(pit, side);
    }
    expect(refused ? ["illegal", refused.clause] : [game.position, clause], row).toEqual([end, clause]);
  }
});

test("rulings on right and wrong games are the JVM's, in both languages", () => {
  const roll = dice(1);
  const games = [...m.presets, "boqi:end=mover,pie=on", "oware:slam=forbidden"].flatMap((rules) =>
    [2, 5, 9, 200].flatMap((length) => {
      const { played, counts, position } = randomGame(rules, length, roll).state();
      const head = `[Rules "${rules}"]`;
      const slipped = position.replace(/^(\d+),(\d+)/, `${(counts[0] ?? 0) + (counts[1] ?? 0)},0`);
      return [
        `${head} ${played.join(" ")} ${["*", "1-0", "0-1"][roll(3)] ?? ""}`,
        `${head} ${played.join(" ")} S${1 + roll(5)} *`,
        `${head} [Final "${slipped}"] ${played.join(" ")} *`,
      ];
    }),
  );
  for (const language of ["en", "zh"]) {
    const theirs = jvm(["replay", "-", "--lang", language], games.join("\n"));
    games.forEach((text, at) => {
      const ours = faultOf(() => m.referee("\n".repeat(at) + text, { language }));
      const blank = { game: null, tags: null };
      if (typeof ours === "string") expect(ours, text).toBe(theirs[at]?.code);
      else expect({ ...(ours as object), ...blank }, text).toEqual({ ...theirs[at], ...blank });
    });
  }
});

test("moves, rules and puzzles are the JVM's", async () => {
  for (const rules of ["boqi", "sungka", "oware", "togyzkumalak"]) {
    const whole = randomGame(rules, 40, dice(2));
    let game = m.Game.start(rules);
    for (const { move, ...theirs } of jvm(["explain", "-"], String(whole))) {
      expect(game.preview(theirs.pit as number), `${rules} ${String(move)}`).toEqual(theirs);
      game = game.play(theirs.pit as number);
    }
    expect(game.position).toBe(whole.position);
    expect([m.rules(rules)]).toEqual(jvm(["rules", "--rules", rules]));
    expect([{ puzzles: await m.puzzles(rules, { theme: "capture", difficulty: 2, count: 2, seed: 5 }) }]).toEqual(
      jvm(["puzzle", "--rules", rules, "--theme", "capture", "--difficulty", "2", "--count", "2", "--seed", "5"]),
    );
  }
});

test("every notation is read as the JVM reads it", () => {
  for (const notation of m.notations) {
    const rules = { playok: "togyzkumalak", ogn: "oware", playstrategy: "oware" }[notation] ?? "kalah-standard";
    const game = randomGame(rules, 12, dice(3));
    const { stdout } = spawnSync(
      "java",
      ["-jar", "../mancala-cli/target/mancala.jar", "convert", "-", "--to", notation],
      { input: String(game), encoding: "utf8" },
    );
    expect(m.Game.parse(stdout, { rules, notation }).position, notation).toBe(game.position);
  }
});

test("odd and long text is read as the JVM reads it", () => {
  const runs = ["x", "1", "播", "😀", "-", "ab ", "1,", "1-", "é1 "].map((unit) =>
    unit.repeat(Math.floor(4000 / unit.length)),
  );
  const odd = [
    "1,6,6,5,0,5:1/5,5,5,4,4,0:1/N",
    "4 4 4 4 4 4 0 4 4 4",
    "North wins",
    "Seeds: 6",
    "Boqi, 2024-05-06",
    "S3 S6",
  ];
  const places = [
    "@\n3 6",
    "3 6 {@}",
    "3 6\n# @",
    "3 ; @",
    "3 (@)",
    '[Note "@"] 3',
    '[Termination "@"] 3 1-0',
    '[Start "@"] 3',
    '[Final "(@[)"] 3',
    "[S3 @]",
  ];
  const games = [...runs, ...odd].flatMap((text) =>
    places.map((place) => `[Event "-"]\n${place.replace("@", text)} *\n`),
  );
  const theirs = jvm(["replay", "-"], games.join("\n"));
  expect(theirs).toHaveLength(games.length);
  games.forEach((text, at) => {
    const ours = faultOf(() => {
      const { status, notes } = m.referee(text);
      return [status, notes.length];
    });
    const { status, code = "limit-exceeded", notes } = theirs[at] ?? {};
    expect(ours, text.slice(0, 60)).toEqual(status === "unreadable" ? code : [status, (notes as unknown[]).length]);
  });
});

test("a file is read however it was saved", () => {
  const text = '[South "José €"] 3';
  const windows = Buffer.from(text.replace("€", "\x80"), "latin1");
  for (const file of [
    Buffer.from(text),
    Buffer.from(`\ufeff${text}`, "utf16le"),
    Buffer.from(`\ufeff${text}`, "utf16le").swap16(),
    windows,
  ]) {
    expect(m.Game.parse(m.decode(file)).state().tags.South).toBe("José €");
  }
});

test("errors carry their codes", async () => {
  const game = m.Game.start().play(3);
  expect(
    [
      () => game.play(3),
      () => game.play(1, "north"),
      () => game.play(1.5),
      () => game.play("1" as never),
      () => game.resign("south").play(1),
      () => m.Game.start("chess"),
      () => m.Game.start("kalah", "1,2"),
      () => m.Game.parse("3 3"),
      () => m.Game.start("boqi").play(1).undo(),
      () => m.withOption("kalah", "pits", 99),
      () => m.referee("3", "oware" as never),
      () => m.referee("3", { rule: "oware" } as never),
    ].map(faultOf),
  ).toEqual([
    "empty-pit",
    "not-your-turn",
    "bad-argument",
    "bad-argument",
    "game-over",
    "bad-rules",
    "bad-position",
    "illegal-move",
    "no-take-back",
    "limit-exceeded",
    "bad-argument",
    "bad-argument",
  ]);
  expect(() => m.Game.parse("3\n6 x")).toThrow(expect.objectContaining({ code: "not-a-move", line: 2, column: 3 }));
  await expect(m.botMove(game, { strength: 99 })).rejects.toMatchObject({ code: "bad-argument" });
  await expect(m.hint(game.resign("south"))).rejects.toMatchObject({ code: "game-over" });
});

test("searches run beside the caller, and can be aborted", async () => {
  const game = m.Game.start("boqi");
  const control = new AbortController();
  const endless = Array.from({ length: 40 }, () => m.botMove(game, { millis: 3_600_000, signal: control.signal }));
  setTimeout(() => {
    control.abort();
  }, 1500);
  for (const result of await Promise.allSettled(endless))
    expect(result).toMatchObject({ reason: { name: "AbortError" } });
  const [one, two] = await Promise.all([1, 2].map(() => m.botMove(game, { nodes: 5000, seed: 1 })));
  expect(one).toBe(two);
  expect((await m.hint(game, { nodes: 10, language: "zh_CN", texts: new Proxy({ hint: "{pit}!" }, {}) })).text).toMatch(
    /^\d!$/,
  );
  expect(await m.puzzles("oware", { theme: "win-the-ending" })).toEqual([]);
  const shares: number[] = [];
  const reviewed = await m.review(game.play(1).play(2), { nodes: 2000, onProgress: (share) => shares.push(share) });
  expect([reviewed.moves.length, shares.at(-1)]).toEqual([2, 1]);
});

test("the guide's examples type-check, print what they say, and let Node exit", () => {
  const guide = readFileSync("README.md", "utf8");
  const examples = [...guide.matchAll(/```js\n(.*?)```/gs)].map(([, code]) => code ?? "");
  expect(examples.length).toBeGreaterThan(0);
  examples.forEach((code, at) => {
    writeFileSync(join(project, `example${at}.js`), code);
    const said = [...code.matchAll(/console\.log.*\/\/ (.*)/g)].map(([, line]) => `${line ?? ""}\n`);
    expect(
      execFileSync(process.execPath, [`example${at}.js`], {
        cwd: project,
        env: { ...process.env, FORCE_COLOR: "0" },
        encoding: "utf8",
        timeout: 60_000,
      }),
    ).toBe(said.join(""));
  });
  const files = examples.map((_, at) => `example${at}.js`);
  const checked = spawnSync(
    resolve("node_modules/.bin/tsc"),
    ["--noEmit", "--strict", "--checkJs", "--module", "nodenext", ...files],
    { cwd: project, encoding: "utf8" },
  );
  expect([checked.stdout, checked.status]).toEqual(["", 0]);
});
