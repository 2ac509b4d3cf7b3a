// Written by `python -m tests.web.declarations`.

export interface Packages {
  "Comm.Channel.Text": Talk;
  "Katanas.Change": Change;
  "Katanas.Completions": Completions;
  "Katanas.Dice": FreeThrow;
  "Katanas.Done": Done;
  "Katanas.Echo": Echo;
  "Katanas.Editor": Editor;
  "Katanas.Games": Offers;
  "Katanas.Hello": Hello;
  "Katanas.Input": Input;
  "Katanas.Pong": Pong;
  "Katanas.Prompt": Prompt;
  "Katanas.Roll": Roll;
  "Katanas.Story": Story;
  "Katanas.Token": Token;
  "Room.Info": Room;
}

export interface Panels {
  "Char.Vitals": Vitals;
  "Katanas.Allotment": Allotment;
  "Katanas.Choice": Choice;
  "Katanas.Clocks": Clocks;
  "Katanas.Decks": Decks;
  "Katanas.GM": Screen;
  "Katanas.Here": Here;
  "Katanas.Sheet": Sheet;
  "Katanas.Studio": Studio;
  "Katanas.Window": Box;
}

export interface Vitals {
  hp: number;
  maxhp: number | null;
  gauges: Array<Gauge>;
  states: Array<string>;
  waiting: string;
}

export interface Gauge {
  name: string;
  short: string;
  value: number;
  maximum: number | null;
}

export interface Talk {
  channel: string;
  talker: string;
  text: string;
}

export interface Allotment {
  title: string;
  left: number;
  traits: Array<Stepper>;
}

export interface Stepper {
  name: string;
  group: string;
  level: number;
  lower: string;
  higher: string;
}

export interface Change {
  name: string;
  stat: string;
  before: number;
  after: number;
  cause: string;
  dice: Array<number>;
}

export interface Choice {
  id: number;
  text: string;
  options: Array<Option>;
  waiting_for: Array<string>;
  seconds: number | null;
  overrules: boolean;
}

export interface Option {
  label: string;
  command: string;
  number: number;
  votes: Array<string>;
  mine: boolean;
}

export interface Clocks {
  clocks: Array<Clock>;
}

export interface Clock {
  name: string;
  filled: number;
  size: number;
  secret: boolean;
  lower: string;
  higher: string;
  remove: string;
}

export interface Completions {
  line: string;
  options: Array<string>;
}

export interface Decks {
  decks: Array<Button>;
  more: boolean;
}

export interface Button {
  label: string;
  command: string;
}

export interface FreeThrow {
  name: string;
  dice: Array<number>;
  notation: string;
  total: number;
  secret: boolean;
}

export interface Done {
  id: string;
  refusal: string;
}

export interface Echo {
  line: string;
}

export interface Editor {
  draft: string;
}

export interface Screen {
  cast: Array<CastMember>;
  party: Array<PartyMember>;
  scene: Array<[string, string]>;
  ways: Array<Way>;
  modifier: number;
  undo: string;
  paused: boolean;
}

export interface CastMember {
  name: string;
  note: string;
  room: string;
  puppet: boolean;
}

export interface PartyMember {
  name: string;
  gauges: Array<Gauge>;
}

export interface Way {
  label: string;
  command: string;
  ready: boolean;
}

export interface Offers {
  guests: boolean;
  games: Array<Offer>;
  secret_words: Array<string>;
}

export interface Offer {
  key: string;
  title: string;
  pitch: string;
  invitation: string;
  form: string;
  question: string;
  choices: Array<string>;
  default: string | null;
}

export interface Hello {
  line_bytes: number;
  client: string;
}

export interface Here {
  room: string;
  table: string;
  contents: Array<Thing>;
  scenery: Array<Thing>;
  carried: Array<Thing>;
  actions: Array<Button>;
  exits: Array<Exit>;
  moves: Array<string>;
  next: Array<Button>;
}

export interface Thing {
  label: string;
  kind: string;
  note: string;
  actions: Array<Button>;
}

export interface Exit {
  name: string;
  to: string;
  barred_by: string;
  dangerous: boolean;
}

export interface Input {
  hidden: boolean;
}

export interface Pong {
}

export interface Prompt {
  question: string;
}

export interface Roll {
  exchanges: Array<Exchange>;
  votes: Array<Vote>;
  verdict: string;
  won: boolean;
  secret: boolean;
}

export interface Exchange {
  throws: Array<Throw>;
  verdict: string;
}

export interface Throw {
  name: string;
  trait: string;
  level: number;
  dice: Array<number>;
  dropped: number | null;
  modifiers: Array<Modifier>;
  total: number;
  success: boolean;
}

export interface Modifier {
  name: string;
  amount: number;
}

export interface Vote {
  name: string;
  hands: number;
}

export interface Sheet {
  name: string;
  game: string;
  summary: string;
  guest: boolean;
  rows: Array<[string, string]>;
  carrying: Array<string>;
  boosts: Array<Button>;
}

export interface Story {
  kind: string;
  lines: Array<Array<[string, string]>>;
  at?: number;
  roll?: Roll;
  dice?: Array<number>;
  clock?: [number, number];
  in_words?: string;
  answers?: Record<string, string>;
  basis?: string;
  buttons?: Array<RowButton>;
  link?: string;
  copy?: string;
}

export interface RowButton {
  label: string;
  command: string;
  row: string;
}

export interface Studio {
  request: string;
  options: Array<Button>;
}

export interface Token {
  token: string;
  started: number;
  memory: string;
  taken: Array<string>;
  zone: string;
}

export interface Box {
  id: number;
  text: string;
  stunt: string;
  seconds: number | null;
  options: Array<Button>;
}

export interface Room {
  num: number;
  name: string;
  area: string;
  environment: string;
  exits: Record<string, number>;
}
