// What ../engine is asked, and what it answers. Every text is ready to show.

/** A language's messages, and which plural form goes with 0 to 99, and then with 100 + n % 100. */
export interface Catalogue {
  forms: string;
  messages: Record<string, string[] | undefined>;
}

/** What core/web puts into the page. Only the engine reads `setup`. */
export interface PageData {
  setup: unknown;
  mail?: string;
  list?: { key: string; xml: string };
}

export interface Page {
  title: string;
  game: string;
  forEvent: boolean;
  asksLimit: boolean;
  maxLimit: number;
  maxBytes: number;
  brigades: boolean;
  commander: string;
  general: string;
  /** HTML, with users' text escaped. */
  reference: string;
  armies: { id: string; name: string }[];
}

export interface Summary {
  title: string;
  army: string;
  points: string | null;
  legal: boolean;
  verdict: string;
}

export interface Counter {
  id: string;
  name: string;
  value: string;
  note: string | null;
  standing: string | null;
  /** Whether it rests on a ruling. */
  ruled: boolean;
}

export interface Unit {
  id: string;
  kind: string;
  name: string | null;
  brigade: string | null;
  symbol: number;
  faulty: boolean;
  points: number | null;
}

export interface Slot {
  name: string;
  count: string;
  state: "open" | "full" | "faulty";
}

export interface Division {
  id: string;
  title: string;
  type: string;
  name: string | null;
  general: string | null;
  strength: string;
  flank: string | null;
  points: number | null;
  counters: Counter[];
  units: Unit[];
  slots: Slot[];
}

export interface Finding {
  tag: string;
  severity: "error" | "warning" | "info";
  label: string;
  text: string;
  /** Negative if it is about no one Division. */
  division: number;
}

export interface Battle {
  id: string;
  title: string;
  bounds: string;
  ruled: boolean;
  planned: boolean;
  /** Without a plan, nothing is held back. */
  state: string;
  warns: boolean;
  /** An LvPost for each Division. */
  posts: number[];
}

export interface List extends Summary {
  name: string | null;
  player: string | null;
  commander: string | null;
  notes: string | null;
  limit: number;
  spent: number;
  balance: string | null;
  notice: string | null;
  checkCode: string;
  counters: Counter[];
  divisions: Division[];
  battles: Battle[];
  findings: Finding[];
}

export interface Choices {
  aspect: number;
  title: string;
  choices: { id: string; name: string; taken: boolean; banned?: boolean; price: string | null }[];
}

export interface Offer {
  type: string;
  name: string;
  grade: string;
  banned: boolean;
  points: number | null;
}

export interface Addition {
  army: string;
  type: string;
  name: string;
  ally: string | null;
  banned: boolean;
  points: number | null;
}

export interface Place {
  division: number;
  unit: number;
}

export type Edit =
  | { do: "set-list"; name?: string; player?: string; commander?: string; notes?: string }
  | { do: "set-list"; limit: number }
  | { do: "copy-list"; name: string }
  | { do: "add-division"; army: string; type: string }
  | { do: "set-division"; division: number; name?: string; general?: string }
  | { do: "copy-division" | "remove-division"; division: number }
  | { do: "move-division"; division: number; to: number }
  | { do: "add-unit"; division: number; slot: number; type: string }
  | (Place & { do: "set-unit"; name?: string; brigade?: string })
  | (Place & { do: "choose"; aspect: number; id: string })
  | (Place & { do: "copy-unit" | "remove-unit" })
  | (Place & { do: "move-unit"; to: number })
  | { do: "post"; battle: string; division: number; post: number }
  | { do: "suggest-plan" | "clear-plan"; battle: string };

export type Move =
  | (Place & { do: "mark" | "unmark" | "lose" | "restore" })
  | { do: "arrive" | "lose-general" | "restore-general"; division: number }
  | { do: "next-turn" };

export interface Losses {
  count: string;
  limit: string | null;
  warning: string | null;
  reached: boolean;
}

export interface GameUnit {
  title: string;
  kind: string | null;
  profile: string;
  state: string | null;
  symbol: number;
  markKind: "disorder" | "hits" | null;
  marks: number;
  maxMarks: number;
  canMark: boolean;
  lost: boolean;
}

export interface GameDivision {
  title: string;
  held: string | null;
  general: { name: string | null; rule: string | null; lost: string | null } | null;
  losses: Losses;
  units: GameUnit[];
}

export interface Game {
  turn: string;
  battle: string | null;
  pool: string | null;
  losses: Losses;
  dice: string | null;
  ruled: boolean;
  tries: string | null;
  objectives: Counter | null;
  divisions: GameDivision[];
}

export interface Note {
  title: string | null;
  text: string;
}

export interface SheetDivision {
  title: string;
  details: string | null;
  numbers: string | null;
  points: string | null;
  rows: { text: string | null; boxes: number }[][];
}

export interface Sheet {
  title: string;
  byline: string | null;
  rules: string;
  event: string | null;
  verdict: string;
  points: string | null;
  checkCode: string;
  commander: string | null;
  commanderPoints: string | null;
  notes: string | null;
  notice: string | null;
  figures: Note[];
  findings: Note[];
  columns: { title: string; points: boolean }[];
  divisions: SheetDivision[];
  setups: { title: string; notes: Note[] }[];
  reminders: Note[];
  key: Note[];
  smallPrint: Note[];
}

/** Each question: what goes with it, and its answer. `xml` is a list, as the text of its file. */
export interface Questions {
  page: [object, Page];
  create: [{ army: string; limit: number }, string];
  open: [{ bytes: string; name: string }, string];
  summary: [{ xml: string }, Summary];
  list: [{ xml: string }, List];
  choices: [{ xml: string } & Place, Choices[]];
  offers: [{ xml: string; division: number; slot: number }, Offer[]];
  additions: [{ xml: string }, Addition[]];
  edit: [{ xml: string; edit: Edit }, string];
  file: [{ xml: string }, string];
  text: [{ xml: string }, string];
  sheet: [{ xml: string; battle?: string | null }, Sheet];
  briefing: [{ xml: string }, (Counter | null)[]];
  roll: [{ xml: string }, { die: number; battle: string | null }];
  game: [{ xml: string; battle: string | null; moves: Move[] }, Game];
}

export interface Module {
  allocateUTF8(text: string): number;
  UTF8ToString(address: number): string;
  _lv_web_call(request: number): number;
  _free(address: number): void;
}

declare global {
  /** Emscripten's loader, which stands before the script. */
  function createEngine(options: { wasmBinary: Uint8Array }): Promise<Module>;

  /** For the tests, which put their own questions to the engine. */
  var livret: { ask: typeof import("./engine.js").ask };
}
