// The answers of the table's API, as far as the page reads them. docs/api.md describes every field.

import { Setting } from "./options.js";

/** The answer to each GET request, by its path after /api/v1. */
export interface Answers {
  "/pictures": { pictures: OwnPicture[]; revision: string };
  "/table": Table;
  "/people": { people: Person[] };
  "/race": Race;
  /** ended is true if there is no tournament, but the last one can be restored. */
  "/tournament": { tournament: Tournament | null; ended?: boolean };
  "/scores": { standings: Score[]; records: Records & { editions?: Record<string, Records> } };
  "/options": { options: Setting[] };
  "/buttons": { buttons: Button[] };
  "/usage": Usage;
  "/service-code": { code: string };
  /** Each URL ends in "#" and the key. The first is the one in the QR code. */
  "/addresses": { urls: string[] };
}

export interface Table {
  game: "none" | "playing" | "paused";
  kiosk: boolean;
  clock_known: boolean;
  language: string;
  /** False while the table's language is left on auto. */
  language_chosen: boolean;
  calm: boolean;
  seats: { seat: number; bell: boolean; person: number }[];
  pictures: string[];
  /** Changes whenever the people may have changed. */
  revision: string;
  not_saving?: "disk-full" | "read-only" | "in-use" | "newer-format" | "failed";
}

export interface Person {
  id: number;
  name: string;
  picture: string;
  games: number;
  wins: number;
  best_us?: number;
  typical_us?: number;
  /** The characters of the name that the table's screen cannot draw. */
  undrawable?: string;
}

/** Whoever had a seat in a game: a person, a guest or a computer player. */
export interface Player {
  seat: number;
  player: string;
  name?: string;
  nickname?: string;
  picture?: string;
}

export interface Ring extends Player {
  after_us: number;
  behind_us: number;
  head_start_us: number;
}

export interface Race {
  right: boolean;
  dead_heat: boolean;
  /** The deciding ring comes first. */
  bells: Ring[];
}

export interface Score extends Player {
  place: number;
  games: number;
  wins: number;
  fives: number;
  reaction_us: number;
}

/** The records of one edition. A sprint's score is in reaction_us. */
export interface Records {
  quickest?: Score[];
  most_fives?: Score;
  sprints?: Score[];
}

export interface Tournament {
  stage: "heats" | "final" | "play-off" | "over";
  seats: number[];
  /** The number of the heat that is called or being played. */
  next: number;
  playing: boolean;
  /** It is 0 until the tournament is over, and also if nobody was left to win or the champion has been deleted. */
  winner: number;
  champion_deleted?: boolean;
  heats: Heat[];
  ranking: Standing[];
}

export interface Heat {
  number: number;
  final: boolean;
  played: boolean;
  players: HeatPlayer[];
}

export interface HeatPlayer {
  person: number;
  seat: number;
  points: number;
  won: boolean;
  /** True for a stand-in, for whom the heat does not count. */
  extra: boolean;
}

export interface Standing {
  person: number;
  /** Tied people share a place. It is 0 for somebody who left without playing a final. */
  place: number;
  played: number;
  points: number;
  wins: number;
  fives: number;
  left: boolean;
  finalist?: boolean;
  /** What put the person behind somebody with equal points. */
  tie_break?: "wins" | "fives" | "lot";
}

export interface Button {
  name: string;
  down: boolean;
  presses: number;
  health: string;
}

export interface UsageCounts {
  games: number;
  players: number;
  walk_aways: number;
}

export interface Usage {
  total: UsageCounts;
  today: UsageCounts;
  hours: number[];
  buttons: { name: string; wearing: boolean }[];
}

export interface Finding {
  grade: "ok" | "warning" | "fault";
  part: string;
  text: string;
  remedy?: string;
}

export interface OwnPicture {
  fruit: string;
  source: "fruit" | "config" | "upload";
  in_config: boolean;
  waiting: boolean;
  problem?: string;
  missing?: boolean;
}
