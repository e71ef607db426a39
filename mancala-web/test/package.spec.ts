// The packed file, installed outside the checkout as a user installs it.
import { expect, test } from "@playwright/test";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import type * as Package from "../package/index.js";

const START = "0 | 4 4 4 4 4 4 / 4 4 4 4 4 4 | 0";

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

const JAR = "../mancala-cli/target/mancala.jar";

/** Runs Java, and returns the object on each line that it prints. */
function java(args: string[], input: string): Record<string, unknown>[] {
  const { stdout, stderr } = spawnSync("java", args, { input, encoding: "utf8", maxBuffer: 1 << 28 });
  expect(stdout, stderr).not.toBe("");
  return stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line) as Record<string, unknown>);
}

function jvm(args: string[], input = ""): Record<string, unknown>[] {
  return java(["-jar", JAR, ...args, "--json"], input);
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

/** Returns the side, and what `play` takes, for a move such as `S3<`. */
function moveOf(text: string): [Package.Side | undefined, number] {
  if (text === "swap") return [undefined, 0];
  const pit = parseInt(text.slice(1));
  return [text.startsWith("S") ? "south" : "north", text.endsWith("<") ? m.clockwise(pit) : pit];
}

test("the presets are the JVM's, with those that are services", () => {
  expect(m.presets).toContain("congkak");
  expect([{ presets: m.presets }]).toEqual(java(["-cp", JAR, "test/Answers.java"], ""));
});

test("a clockwise move goes wherever a pit does", () => {
  const [game, move] = [m.Game.start("o-an-quan"), m.clockwise(3)];
  expect(game.legalPits).toContain(move);
  expect([move, 3, 16, 0].map((each) => [m.pitNumber(each), m.isClockwise(each)])).toEqual([
    [3, true],
    [3, false],
    [16, false],
    [0, false],
  ]);
  expect(game.preview(move)).toMatchObject({ pit: move, clockwise: true });
  expect(game.play(move).state()).toMatchObject({ played: ["S3<"], position: "6,0,0,6,6:6/6,6,0,6,6:0/N/ends=1M,1M" });
  expect(m.Game.start("kalah").refusal(move)).not.toBeNull();
});

test("rounds follow one another as the JVM reads a series", () => {
  const roll = dice(6);
  for (const rules of m.presets.filter((id) => m.rules(id).rounds)) {
    const rounds: Package.Game[] = [];
    let game: Package.Game | null = m.Game.start(rules).withTag("South", "Ana").withTag("SeriesRound", "1");
    expect(game.nextRound()).toBeNull();
    for (; game && rounds.length < 4; game = game.nextRound()) {
      while (!game.over) game = game.play(game.legalPits[roll(game.legalPits.length)] ?? 0);
      rounds.push(game);
    }
    expect(rounds[1]?.state()).toMatchObject({
      start: rounds[0]?.state().nextRound,
      tags: { South: "Ana", SeriesRound: "2" },
    });
    const gist = ({ nextRound, seriesWinner }: { nextRound?: unknown; seriesWinner?: unknown }) => [
      nextRound,
      seriesWinner,
    ];
    expect(jvm(["replay", "-"], rounds.join("\n")).map(gist), rules).toEqual(
      rounds.map((round) => gist(round.state())),
    );
  }
  const last = m.Game.start("congkak", "0,0,0,0,1,0,0:94/0,0,0,0,0,0,3:0/N/burnt=S1").play(7);
  expect([last.state().seriesWinner, last.nextRound()]).toEqual(["south", null]);
});

test("a board is written as a position, with its marks and debts", () => {
  expect(m.positionText("5 | 8M 0 2 0 0 1 / 1 1 1 1 1 3 | -5", "south", { rules: "o-an-quan" })).toBe(
    "1,1,1,1,1:-5/1,0,0,2,0:5/S/ends=3,8M",
  );
  expect(m.positionText(START, "north")).toBe("4,4,4,4,4,4:0/4,4,4,4,4,4:0/N");
});

test("every row of the conformance file is replayed", () => {
  const rows = readFileSync("../docs/conformance.tsv", "utf8").trimEnd().split("\n").slice(1);
  expect(rows.length).toBeGreaterThan(100);
  for (const row of rows) {
    const [rules, start, moves = "", end, clause] = row.split("\t");
    let game = m.Game.start(rules, start);
    let refused: Package.Refusal | null = null;
    for (const move of moves.split(" ").filter(Boolean)) {
      const [side, pit] = moveOf(move);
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
  test.slow();
  for (const rules of m.presets) {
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

test("hints and reviews with a budget of nodes are the JVM's", async () => {
  test.slow();
  const nodes = 5000;
  const limits = ["--nodes", String(nodes), "--threads", "1", "--no-cache"];
  const games = [...m.presets, "kalah:seeds=2"].map((rules) => randomGame(rules, 8, dice(4)));
  for (const game of games) {
    expect([await m.hint(game, { nodes })], game.rules).toEqual(jvm(["hint", "-", ...limits], String(game)));
    expect([{ game: 1, ...(await m.review(game, { nodes })) }], game.rules).toEqual(
      jvm(["review", "-", ...limits], String(game)),
    );
  }
});

test("every bot's move, and the other readings of every move, are the JVM's", async () => {
  const [seed, nodes] = [7, 3000];
  const roll = dice(5);
  const games = m.presets
    .flatMap((rules) => [3, 14].map((length) => randomGame(rules, length, roll)))
    .filter((game) => !game.over);
  const ours = await Promise.all(
    games.map(async (game) => ({
      botMoves: await Promise.all(
        Array.from({ length: m.maxStrength }, (_, at) => m.botMove(game, { strength: at + 1, seed, nodes })),
      ),
      otherReadings: game.legalPits.map((pit) => game.otherReadings(pit)),
    })),
  );
  expect(ours.flatMap(({ otherReadings }) => otherReadings.flat())).not.toEqual([]);
  expect(ours).toEqual(java(["-cp", JAR, "test/Answers.java", String(seed), String(nodes)], games.join("\n")));
});

test("standings are the JVM's", () => {
  for (const [rules, board] of [
    ["kalah", START],
    ["kalah", "18 | 3 0 2 0 1 2 / 0 0 0 0 0 0 | 22"],
    ["kalah:end=mover", "18 | 3 0 2 0 1 2 / 0 0 0 0 0 0 | 22"],
    ["oware", "22 | 0 0 0 0 0 0 / 1 1 0 0 0 0 | 24"],
    ["congkak", "66 | 0 0 X X X X X / 22 0 2 2 1 0 0 | 5"],
    ["o-an-quan", "5 | 8M 0 2 0 0 1 / 1 1 1 1 1 34M | -5"],
  ] as const) {
    expect(m.standings(board, { rules }), `${rules} ${board}`).toEqual(
      jvm(["explain", "--rules", rules, "--from", board]),
    );
  }
});

for (const [what, after, turns] of [
  ["South's move", "0 | 4 4 4 4 5 5 / 4 4 4 4 0 5 | 1", ["S5"]],
  ["a turn of two moves", "0 | 4 4 5 5 5 5 / 4 4 0 5 5 0 | 2", ["S3 S6"]],
  ["North's move, with none of South's near misses", "1 | 5 5 5 0 4 4 / 4 4 4 4 4 4 | 0", ["N3"]],
] as const) {
  test(`findMoves finds ${what}, as the JVM does`, async () => {
    const found = await m.findMoves(START, after);
    expect(found.map(({ game }) => game.state().played.join(" "))).toEqual(turns);
    expect(jvm(["explain", "--from", START, "--final", after])[0]).toEqual({ turns });
  });
}

test("the slips that findMoves finds are the JVM's", async () => {
  const skipped = "0 | 4 4 4 5 5 5 / 4 4 4 4 0 5 | 0";
  const found = await m.findMoves(START, skipped);
  expect(found[0]?.causes).toContainEqual(expect.stringContaining("store was skipped"));
  expect([
    { turns: [] },
    ...found.map(({ game, ...ruling }) => ({ ...ruling, game: 1, tags: {}, played: game.state().played.join(" ") })),
  ]).toEqual(jvm(["explain", "--from", START, "--final", skipped]));
});

test("every notation is read as the JVM reads it", () => {
  for (const notation of m.notations) {
    const rules = { playok: "togyzkumalak", ogn: "oware", playstrategy: "oware" }[notation] ?? "kalah-standard";
    const game = randomGame(rules, 12, dice(3));
    const { stdout } = spawnSync("java", ["-jar", JAR, "convert", "-", "--to", notation], {
      input: String(game),
      encoding: "utf8",
    });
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

/** Returns a file's bytes, from text in which each `<hex>` stands for the bytes that it spells. */
function bytes(text: string): Buffer {
  return Buffer.concat(text.split(/[<>]/).map((part, at) => Buffer.from(part, at % 2 ? "hex" : "ascii")));
}

test("a file is read however it was saved", () => {
  const named = '[South "José €"] 3';
  for (const [file, text] of [
    [
      bytes(
        '<d7e5ecefe8eeede0f220c0ebece0f2fb2c20f4e8ede0eb>\n[Rules "togyzkumalak"]\n[South "<c0e9e3e5f0e8ec20d1e5f0e8eaeee2e0>"]\n1. 76 98\n',
      ),
      'Чемпионат Алматы, финал\n[Rules "togyzkumalak"]\n[South "Айгерим Серикова"]\n1. 76 98\n',
    ],
    [bytes("<d0c7c6dacee5b5c4b2a5c6e5b1c8c8fc>\n3 6 2\n"), "星期五的播棋比赛\n3 6 2\n"],
    [bytes('[South "Jos<e9> <80>"] 3'), named],
    [Buffer.from(named), named],
    [Buffer.from(`\ufeff${named}`), named],
    [Buffer.from(`\ufeff${named}`, "utf16le"), named],
    [Buffer.from(`\ufeff${named}`, "utf16le").swap16(), named],
    [bytes(""), ""],
  ] as const) {
    expect(m.decode(new Uint8Array(file))).toBe(text);
  }
});

test("a record that we wrote reads back the same, however short its names", () => {
  const letters = Array.from({ length: 0x800 - 0xa1 }, (_, at) => String.fromCodePoint(0xa1 + at));
  for (const name of [...letters, "播", "😀", "ШЛ", "Ħá", "堩糧", "~{ab~}"]) {
    const record = String(m.Game.start().withTag("South", name));
    expect(m.decode(Buffer.from(record))).toBe(record);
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
