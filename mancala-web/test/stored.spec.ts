// What the page of release 1.2.0 wrote. Every later release opens it, so add rows and never change one.
import { expect } from "@playwright/test";
import { PAGE, openWithStorage, saved, test, verdict } from "./visit.js";

const LINKS = [
  {
    what: "a tapped pit",
    link: "record=%5BMancalaFormat+%221%22%5D%0A%5BRules+%22kalah%22%5D%0A%5BStart+%221%2C0%2C4%2C4%2C4%2C4%3A8%2F4%2C4%2C4%2C4%2C0%2C4%3A3%2FS%22%5D%0A%0AS1+*&v=1",
    says: "South: pit 1 captures 1",
  },
  {
    what: "a tapped pit beside a tuzdyk",
    link: "record=%5BMancalaFormat+%221%22%5D%0A%5BRules+%22togyzkumalak%22%5D%0A%5BStart+%229%2C9%2C0%2C9%2C9%2C9%2C9%2C9%2C9%3A9%2F9%2C9%2C9%2C9%2C9%2C9%2C9%2C9%2C9%3A0%2FS%2Ftuzdyk%3DS3%22%5D%0A%0AS1+*&v=1",
    says: "North takes 1 seed from South's pit 3",
  },
  {
    what: "a board",
    link: "rules=kalah&board=18+%7C+3+0+2+0+1+2+%2F+0+0+0+0+0+0+%7C+22&v=1",
    says: "North wins 26-22",
  },
  {
    what: "two boards with a tuzdyk",
    link: "rules=togyzkumalak&board=0+%7C+9+9+9+9+9+9+9+9+9+%2F+9+9+X+9+9+9+9+9+9+%7C+9&after=1+%7C+9+9+9+9+9+9+9+9+9+%2F+1+10+X+10+10+10+10+10+10+%7C+9&v=1",
    says: "Played right. South: pit 1",
  },
  {
    what: "two boards and a slip",
    link: "rules=kalah-standard&board=0+%7C+4+4+4+4+4+4+%2F+4+4+4+4+4+4+%7C+0&after=0+%7C+4+4+4+5+5+5+%2F+4+4+4+4+0+5+%7C+0&v=1",
    says: "South's store was skipped",
  },
  {
    what: "a game under the chosen rules",
    link: "record=S6+N1+S2+N3+S6&rules=kalah&v=1",
    says: "South's pit 6 is empty",
  },
  {
    what: "a game under house rules",
    link: "record=S2+swap&rules=boqi%3Aend%3Dmover%2Cpie%3Don&v=1",
    says: "North swaps",
  },
  {
    what: "a game in another notation",
    link: "record=3+6&notation=openspiel&v=1",
    says: "South: pit 6 captures nothing",
  },
  {
    what: "a game with its own rules, a name and a comment",
    link: "record=%5BRules+%22oware%22%5D%0A%5BSouth+%22Jos%C3%A9+%26+%E5%B0%8F%E6%98%8E%22%5D%0A3+%7B100%25+%2B+more%7D+2+*&v=1",
    says: "North: pit 2 captures nothing",
  },
];

const GAMES = [
  {
    what: "a game with no move yet",
    stored: '[MancalaFormat "1"]\n[Rules "boqi"]\n[SouthPlayer "human"]\n[NorthPlayer "human"]\n[Result "*"]\n\n*\n',
    says: "South's turn",
    south: 0,
    north: 0,
  },
  {
    what: "a game against a bot",
    stored: '[MancalaFormat "1"]\n[Rules "kalah"]\n[SouthPlayer "human"]\n[NorthPlayer "3"]\n[Result "*"]\n\nS2 N6 *\n',
    says: "Your turn",
    south: 0,
    north: 1,
  },
  {
    what: "a game for study",
    stored:
      '[MancalaFormat "1"]\n[Rules "boqi"]\n[SouthPlayer "human"]\n[NorthPlayer "human"]\n[Study "yes"]\n[Result "*"]\n\nS2 *\n',
    says: "North's turn",
    south: 1,
    north: 0,
  },
  {
    what: "a resigned game",
    stored:
      '[MancalaFormat "1"]\n[Rules "kalah"]\n[SouthPlayer "human"]\n[NorthPlayer "3"]\n[Termination "resignation"]\n[Result "0-1"]\n\nS2 N6 0-1\n',
    says: "North wins by resignation",
    south: 0,
    north: 1,
  },
  {
    what: "a finished game",
    stored: `[MancalaFormat "1"]
[Rules "oware"]
[SouthPlayer "human"]
[NorthPlayer "human"]
[Result "1/2-1/2"]

S6 N1 S5 N1 S6 N1 S4 N1 S6 N1 S5 N2 S6 N1 S5 N2 S6 N1 S4 N2 S5 N3 S6 N4 S6 N2 S5
N1 S6 N1 S4 N2 S6 N1 S5 N2 S6 N1 S3 N1 S6 N1 S5 N2 S6 N1 S4 N2 S5 N3 S6 N1 S3 N2
S4 N3 S5 N4 S6 N1 S2 N1 S6 N1 S5 N2 S6 N1 S4 N2 S5 N3 S6 N1 S3 N2 S4 N3 S5 N4 S6
N1 S2 N2 S3 N3 S4 N4 S5 N5 S6 N3 S5 N4 S6 N1 S4 N2 S5 N3 S6 N1 S1 N1 S6 N1 S5 N2
S6 N1 S4 N2 S5 N3 S6 N1 S3 N2 S4 N3 S5 N4 S6 N1 S3 N2 S4 N3 S5 N4 S6 N1 S2 N2 S5
N3 S6 N1 S4 N2 S5 N3 S6 N1 S3 N2 S4 N3 S5 N4 S6 N5 S6 N6 S6 N3 S5 N1 S6 N1 S4 N1
S6 N1 S5 N2 S6 N1 S3 N2 S6 N1 S5 N2 S6 N1 S4 N2 S5 N3 S6 N1 S2 N2 S5 N3 S6 N1 S4
N2 S5 N3 S6 N1 S3 N2 S4 N3 S5 N4 S5 N5 S6 N1 S5 N2 S6 N1 S4 N2 S6 N1 S5 N2 S6 N1
S3 N2 S5 N3 S6 N1 S4 N2 S5 N3 S6 N1 S2 N2 S4 N3 S5 N4 S6 N1 S3 N2 S4 N3 S5 N4 S6
N1 S1 N1 S6 N1 S5 N2 S6 N1 S4 N2 S5 N3 S6 N1 S3 N2 S4 N3 S5 N4 S6 N1 S1 N2 S2 N3
S3 N4 S4 N5 S6 N6 S6 N2 S5 N1 S6 N1 S4 N2 S6 N1 S5 N2 S6 N1 S3 N2 S5 N3 S6 N1 S4
N2 S5 N3 S6 N4 S2 N1 S3 N2 S4 N3 S5 N4 S6 N1 S1 N2 S2 N3 S3 N4 S4 N5 S5 N6 S6 N1
S4 N2 S5 N3 S6 1/2-1/2
`,
    says: "Draw 24-24",
    south: 24,
    north: 24,
  },
];

for (const { what, link, says } of LINKS) {
  test(`1.2.0's link to ${what} gives its ruling`, async ({ page }) => {
    await page.goto(`${PAGE}#${link}`);
    await expect(verdict(page)).toContainText(says);
  });
}

for (const { what, stored, says, south, north } of GAMES) {
  test(`${what} that 1.2.0 stored is opened, and saved unchanged`, async ({ page }) => {
    await openWithStorage(page, { "mancala.game": stored });
    await expect(verdict(page)).toContainText(says);
    await expect(page.getByRole("img", { name: `South's store, ${south} seed` })).toBeVisible();
    await expect(page.getByRole("img", { name: `North's store, ${north} seed` })).toBeVisible();
    expect(await saved(page)).toBe(stored);
  });
}

test("the game that 1.2.0 set aside is still offered", async ({ page }) => {
  await openWithStorage(page, { "mancala.unreadable": "S3 S3" });
  await expect(page.getByRole("alert")).toContainText("cannot be read");
  expect(await saved(page, "Save it as a file")).toBe("S3 S3");
});

test("the language that 1.2.0 stored is still spoken", async ({ page }) => {
  await openWithStorage(page, { "mancala.language": "zh-Hans" });
  await expect(verdict(page)).toContainText("轮到你了");
});
