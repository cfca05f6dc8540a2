// The messages between the page and the table. protocol.go defines them and explains the fields.

import { Setting } from "./options.js";

/** What the simulated table is built from. */
export interface Parts {
  width: number;
  height: number;
  buttons: string[];
  /** The devices that the workbench can plug in. */
  usb: string[];
  sample_rate: number;
}

/** Left, top, width and height. */
export type Rectangle = [number, number, number, number];

export interface Seat {
  player: string;
  name: string;
  fault: string;
  booked: boolean;
  joining: boolean;
  ready: boolean;
  no_cards: boolean;
  locked: boolean;
  sits_out: boolean;
  out: boolean;
  winner: boolean;
  /** In shares of the screen's width and height. */
  pile: Rectangle;
}

export interface Bell {
  rang: boolean;
  after_us: number;
  behind_us: number;
  head_start_us: number;
}

export interface Race {
  seat: number;
  right: boolean;
  dead_heat: boolean;
  bells: Bell[];
}

export interface Narration {
  language: string;
  lines: string[];
  news: string[];
  urgent: boolean;
}

export interface State {
  language: string;
  calm: boolean;
  rule: string;
  goal: string;
  in_game: boolean;
  paused: boolean;
  in_lobby: boolean;
  kiosk: boolean;
  names: string[];
  own_pictures: boolean;
  aid: boolean;
  seats: Seat[];
  race: Race;
}

export interface Faults {
  bounce_us: number;
  stuck: string[];
  usb: string;
}

export interface Tone {
  at_us: number;
  period_ns: number;
  duty_ns: number;
}

export interface TableEvent extends Record<string, unknown> {
  event: string;
  t_us: number;
  seat?: number;
}

/** An update holds only what has changed. */
export interface Update {
  parts?: Parts;
  state?: State;
  narration?: Narration;
  options?: Setting[];
  lamps?: boolean[];
  faults?: Faults;
  tones?: Tone[];
  events?: TableEvent[];
}

export interface Request extends Record<string, unknown> {
  type: string;
}
