// The packed file, installed outside the checkout as a user installs it.
import { expect, test } from "@playwright/test";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { inspect } from "node:util";
import type * as Package from "../package/index.js";
import { install } from "./installed.js";

const START = "0 | 4 4 4 4 4 4 / 4 4 4 4 4 4 | 0";

let m: typeof Package;
let project: string;

test.beforeAll(async () => {
  project = mkdtempSync(join(tmpdir(), "mancala-"));
  writeFileSync(join(project, "package.json"), '{ "type": "module" }');
  install(project);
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

function expectTypesToCheck(files: string[]): void {
  const flags = ["--noEmit", "--strict", "--checkJs", "--module", "nodenext"];
  const checked = spawnSync(resolve("node_modules/.bin/tsc"), [...flags, ...files], { cwd: project, encoding: "utf8" });
  expect([checked.stdout, checked.status]).toEqual(["", 0]);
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
    const series = rounds
      .slice(1)
      .reduce((soFar, round) => soFar.next().with(round), m.Series.of(rounds[0] as Package.Game));
    expect(series.record).toBe(rounds.join("\n"));
    expect(m.Series.parse(JSON.stringify(series)).rounds).toEqual(rounds);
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
      refused = game.refusal(move);
      if (refused) break;
      game = game.play(move);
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

test("rules, moves, bots and the tutor are the JVM's, in every game", async () => {
  test.slow();
  const [seed, nodes] = [7, 3000];
  const roll = dice(5);
  const games = [...m.presets, "kalah:seeds=2"].map((rules) => randomGame(rules, 7, roll));
  const theirs = java(["-cp", JAR, "test/Answers.java", String(seed), String(nodes)], games.join("\n"));
  for (const [at, game] of games.entries()) {
    const strengths = Array.from({ length: m.maxStrength }, (_, below) => below + 1);
    const ours = {
      rules: m.rules(game.rules),
      state: game.state(),
      moves: game.legalPits.map((pit) => game.preview(pit)),
      otherReadings: game.legalPits.map((pit) => game.otherReadings(pit)),
      botMoves: await Promise.all(strengths.map((strength) => m.botMove(game, { strength, seed, nodes }))),
      hint: await m.hint(game, { nodes }),
      values: await m.values(game, { nodes }),
      review: await m.review(game, { nodes, side: "south" }),
      puzzles: await m.puzzles(game.rules, { theme: "capture", seed }),
      lesson: await m.lesson(game.rules),
    };
    expect(ours, game.record).toEqual(theirs[at]);
  }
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

test("a newcomer's slips get what was meant, or an error that names them", async () => {
  const game = m.Game.start();
  expect(m.decode(new Uint8Array([83, 51]).buffer)).toBe("S3");
  expect([m.pitNumber("S3<"), m.isClockwise("S3<"), m.isClockwise("N3")]).toEqual([3, true, false]);
  expect(game.legalPits).toContain(await m.botMove(game, { strength: 1, seed: 1_798_675_200_000 }));
  expect(game.resign("north").state({ you: "south" }).ending).toMatch(/^You win/);
  expect(game.play(3).resign("south").at(1)).toEqual(game.play(3));
  expect(() => game.play(Promise.resolve(3) as never)).toThrow("needs await");
  const slips = [
    () => m.decode("S3" as never),
    () => m.Game.parse("[object Object]"),
    () => Reflect.construct(m.Game, ["kalah"]) as unknown,
  ];
  expect(slips.map(faultOf)).toEqual(slips.map(() => "bad-argument"));
});

test("errors carry their codes", async () => {
  const game = m.Game.start().play(3);
  expect(
    [
      () => game.play(3),
      () => game.play(1, "north"),
      () => game.play(1.5),
      () => game.play("1"),
      () => game.resign("south").play(1),
      () => m.Game.start("chess"),
      () => m.Game.start("kalah", "1,2"),
      () => m.Game.parse("3 3"),
      () => m.Game.start("boqi").play(1).undo(),
      () => m.withOption("kalah", "pits", 99),
      () => m.referee("3", "oware" as never),
      () => m.referee("3", { rule: "oware" } as never),
      () => game.play("N1"),
      () => game.play(1n as never),
      () => game.at(2),
      () => game.state({ language: "es" }),
      () => m.Series.of(game).next(),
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
    "not-your-turn",
    "bad-argument",
    "bad-argument",
    "bad-argument",
    "bad-argument",
  ]);
  expect(() => m.Game.parse("3\n6 x")).toThrow(expect.objectContaining({ code: "not-a-move", line: 2, column: 3 }));
  await expect(m.botMove(game, { strength: 99 })).rejects.toMatchObject({ code: "bad-argument" });
  await expect(m.hint(game.resign("south"))).rejects.toMatchObject({ code: "game-over" });
  const onProgress = () => {
    throw new Error("mine");
  };
  for (const asked of [
    () => m.hint(null as never),
    () => m.hint(game, { signal: 1 as never }),
    () => m.review(game, { nodes: 9, onProgress }),
  ]) {
    await expect(asked()).rejects.toMatchObject({ name: "MancalaError", code: "bad-argument" });
  }
});

test("a game is a value: it prints, is copied, comes back from its JSON, and goes back to any move", async () => {
  const game = m.Game.start("boqi").withTag("South", "Ana").play(2).play("N1");
  expect(inspect(game)).toBe(`Game(boqi S2 N1: ${game.position})`);
  for (const copy of [JSON.stringify(game), game.toJSON(), structuredClone(game)])
    expect(m.Game.parse(copy)).toEqual(game);
  expect(game.at(1)).toEqual(m.Game.start("boqi").withTag("South", "Ana").play(2));
  expect(game.resign("south").at(2)).toEqual(game);
  const { best, pit } = await m.hint(new Proxy(game, {}), { nodes: 100 });
  expect(game.play(best)).toEqual(game.play(pit));
});

test("a stack overflow in the caller, at any depth of a first use, does no lasting harm", () => {
  const script = `
    import { Game, referee } from "mancala";
    const game = Game.start("oware").play(1);
    const use = () => referee(game.play(2).record, { language: "zh" }).moves;
    let overflows = 0;
    const dive = (depth) => {
      try { dive(depth + 1); } catch {}
      if (depth % 25 === 0 && overflows >= 0) try { use(); overflows = -overflows; } catch { overflows++; }
    };
    dive(0);
    console.log(overflows < 0, use());`;
  expect(
    execFileSync(process.execPath, ["--input-type=module", "-e", script], { cwd: project, encoding: "utf8", env: {} }),
  ).toBe("true 2\n");
});

test("the searches give the same answers as JavaScript, where WebAssembly cannot run", () => {
  test.slow();
  const games = ["boqi", "oware", "togyzkumalak", "o-an-quan"];
  const script = `
    import * as m from "mancala";
    const limits = { nodes: 2000 };
    for (const rules of ${JSON.stringify(games)}) {
      const game = m.Game.start(rules).play(2);
      const found = [m.botMove(game, { ...limits, seed: 3 }), m.hint(game, limits), m.review(game, limits), m.puzzles(rules, { seed: 3 })];
      console.log(JSON.stringify(await Promise.all(found)));
    }`;
  const [wasm, plain] = [[], ["--disallow-code-generation-from-strings"]].map((flags) =>
    execFileSync(process.execPath, [...flags, "--input-type=module", "-e", script], { cwd: project, encoding: "utf8" }),
  );
  expect(plain?.trim().split("\n")).toHaveLength(games.length);
  expect(plain).toBe(wasm);
});

test("each of the core's other languages is an import of its own, which searches speak too", async () => {
  const tags = readdirSync("../mancala-core/src/main/resources/io/mancala", {
    recursive: true,
    encoding: "utf8",
  }).flatMap((file) => /\bWords_(\w+)\./.exec(file)?.[1] ?? []);
  const game = m.Game.start().play(1);
  for (const tag of tags) {
    writeFileSync(join(project, `${tag}.js`), `export { default } from "mancala/languages/${tag}";`);
    const { default: language } = (await import(pathToFileURL(join(project, `${tag}.js`)).href)) as {
      default: Package.Language;
    };
    expect([await m.hint(game, { language, nodes: 500 })], tag).toEqual(
      jvm(["hint", "-", "--nodes", "500", "--threads", "1", "--no-cache", "--lang", tag], game.record),
    );
  }
});

test("a language counts by its own plurals", () => {
  const texts = { language: "pl", "count.seed.one": "{n} a", "count.seed.few": "{n} b", "count.seed.other": "{n} c" };
  const language = { tag: "pl", texts };
  expect([1, 22, 25].map((seeds) => m.saySeeds(seeds, { language }))).toEqual(["1 a", "22 b", "25 c"]);
  expect(m.Game.start().preview(1, { language }).sentences[0]?.text).toContain("4 b");
});

test("the types of the views have just the members that the Java gives", async () => {
  const game = randomGame("kalah", 14, dice(8));
  const round = m.Game.start("congkak", "22,0,2,2,1,0,0:4/0,0,0,0,0,0,1:66/N").play(7);
  const ruled = (written: string) => ({ ...m.referee(written), game: undefined });
  const review = await m.review(game, { nodes: 2000, side: "south" });
  expect(review.moves.some(({ why }) => why)).toBe(true);
  const samples = {
    Rules: [m.rules("o-an-quan")],
    GameState: [game.state(), game.resign("south").state(), round.state(), m.Game.parse("3 {fine}").state()],
    Played: game.moves,
    Move: [game.preview(game.legalPits[0] ?? 0)],
    Refusal: [game.refusal(9)],
    RulingData: ["S6 N1 S2 N3 S6", '[Final "4,4,4,4,0,5:0/5,5,5,4,4,4:0/N"] S5', round.record].map(ruled),
    Standing: m.standings("18 | 3 0 2 0 1 2 / 0 0 0 0 0 0 | 22"),
    Hint: [await m.hint(game, { nodes: 2000 })],
    MoveValue: await m.values(game, { nodes: 2000 }),
    Review: [review],
    Lesson: [await m.lesson("kalah")],
    Puzzle: [...(await m.puzzles("kalah")), ...(await m.puzzles("kalah", { theme: "seeds-banked" }))],
  };
  const lines = Object.entries(samples).map(
    ([type, all]) => `export const ${type}: import("mancala").${type}[] = ${JSON.stringify(all)};`,
  );
  writeFileSync(join(project, "views.ts"), lines.join("\n"));
  expectTypesToCheck(["views.ts"]);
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
  expectTypesToCheck(examples.map((_, at) => `example${at}.js`));
});
