// The answers about the history, the settings and backups. docs/api.md describes every field.

import { Player } from "./types.js";

/** A part of a list, the latest entry first. */
export interface ListPage<Entry> {
  entries: Entry[];
  more: boolean;
}

/** A known person has the seat 0. Without a person too, it is somebody who was deleted. */
export interface Placing extends Player {
  person?: number;
  place: number;
  games: number;
  wins: number;
  points: number;
}

export interface Occasion {
  number: number;
  ended?: string;
  places: Placing[];
}

export interface PastGame {
  number: number;
  ended?: string;
  rules: string;
  players: (Player & { person?: number; fives: number; won: boolean })[];
}

export interface Stretch {
  ended?: string;
  games: number;
  wins: number;
  fives: number;
  typical_us?: number;
}

export interface Opponent {
  person: number;
  games: number;
  won: number;
  lost: number;
}

export interface Career {
  titles: number;
  progress: Stretch[];
  opponents: Opponent[];
}

export interface TableSetting {
  key: string;
  value: string;
  source: "config" | "table" | "chosen" | "backup";
  configured: string;
  undrawable?: string;
}

export interface BackupContents {
  people: number;
  games: number;
  tournaments: number;
  last_day?: string;
  /** It is null for a backup of an earlier release. */
  settings: Record<string, string> | null;
  pictures: number;
}
