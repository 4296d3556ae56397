// Written by `UPDATE_TYPES=1 cargo test -p hackenbush-rooms --lib`. Do not edit.

import type { ExerciseSet, Move, Picture, Player, Question, Standing, Submission } from '../engine/types.js';

export type Version = 1;

export type Ask = "find" | { "invitation": AskInvitation } | { "make-room": RoomOptions } | { "room": AskRoom } | { "make-class": { set: ExerciseSet,
/**
 * Whether each pupil gets another version of the generated exercises.
 */
varies: boolean, } } | { "class": AskClass };

export type AskInvitation = {
/**
 * The page's own address, without the fragment.
 */
page: string,
/**
 * Whether that address leads only to the asker's own computer.
 */
isLocal: boolean, fragment: string, };

/**
 * A link, and its QR code.
 */
export type Invitation = { link: string,
/**
 * Rows of `1` for dark and `0` for light.
 */
qr: Array<string>,
/**
 * Whether the link works only on the server's own computer.
 */
isLocal: boolean,
/**
 * What to start the server with, so that it works elsewhere.
 */
command: string | null, };

/**
 * Each is answered with the room.
 */
export type AskRoom = "join" | "watch" | { "draw": Picture } | { "act": { step: number, action: Action, } };

/**
 * How a room begins.
 */
export type RoomOptions = {
/**
 * With the rules, and the colour that starts. Its moves are dropped.
 */
picture: Picture,
/**
 * The host's. Without one, the host draws and the guest chooses.
 */
side: Player | null, clock: TimeControl | null, };

/**
 * Each player's `seconds`, and the `increment` in seconds that each cut adds.
 */
export type TimeControl = { seconds: number, increment: number, };

/**
 * What a player does.
 */
export type Action = "finish-drawing" | { "choose": Choice } | { "cut": Move } | "resign" | { "offer": Proposal } | { "accept": Proposal } | "decline";

/**
 * A colour to play, or whether to start. One of the four wins any picture.
 */
export type Choice = "blue" | "red" | "first" | "second";

/**
 * What needs both players. A `rematch` swaps sides, and in a `redraw` the other player draws.
 */
export type Proposal = "take-back" | "hints" | "rematch" | "redraw";

/**
 * A room, for one of its players or a watcher.
 */
export type RoomView = { version: number,
/**
 * What an action must name.
 */
step: number,
/**
 * A watcher has none.
 */
you: Seat | null, isFull: boolean, phase: Phase,
/**
 * Who must draw, choose or cut.
 */
toAct: Seat | null, blue: Seat | null, starter: Seat | null,
/**
 * Left out if it is the same as at the `known` version. `first` and `moves` override its own.
 */
picture: Picture | null, first: Player, moves: Move[], standing: Standing, ending: Ending | null, offer: Offer | null,
/**
 * What you may propose.
 */
proposals: Array<Proposal>,
/**
 * Whether both have agreed to hints and values.
 */
hints: boolean,
/**
 * The milliseconds that the host and the guest have left.
 */
clocks: [number, number] | null,
/**
 * Whose time is running.
 */
running: Seat | null, };

/**
 * The `host` made the room, and the `guest` came second.
 */
export type Seat = "host" | "guest";

export type Phase = "drawing" | "choosing" | "playing" | "over";

export type Ending = { winner: Seat, reason: Reason, };

export type Reason = "no-cut" | "resignation" | "time";

/**
 * A proposal that waits for the other player's consent.
 */
export type Offer = { by: Seat, proposal: Proposal, };

/**
 * Each is answered with the class, except for `csv` and `delete`.
 */
export type AskClass = "look" | "watch" | { "join": string } | { "answer": {
/**
 * Counted from 0.
 */
question: number,
/**
 * Any number but that of the last attempt, unless this is the same one again.
 */
attempt: number, submission: Submission, } } | { "order": Order } | "csv" | "delete";

/**
 * What only the teacher may do: set the `status`, `remove` a pupil, or `keep` the class longer.
 */
export type Order = { "status": Status } | { "remove": number } | "keep";

/**
 * A class. Someone who has not joined sees only its title and its status.
 */
export type ClassView = { version: number, title: string, status: Status,
/**
 * Left out if they were sent by the `known` version.
 */
questions: Question[] | null,
/**
 * For a pupil.
 */
own: Row | null,
/**
 * For the teacher.
 */
table: Table | null, };

/**
 * A `locked` class takes no more pupils, and a `closed` one no more answers either.
 */
export type Status = "open" | "locked" | "closed";

export type Row = { number: number, nickname: string, progress: Progress[], };

/**
 * How one pupil has done on one question. Nothing counts after the right answer.
 */
export type Progress = { attempts: number, right: boolean,
/**
 * The first few different wrong answers.
 */
wrong: Array<string>,
/**
 * The number that the page gave its last attempt, by which a repeat is known.
 */
last: number | null, };

export type Table = {
/**
 * When the class is deleted, in milliseconds since 1970.
 */
expires: number, rows: Array<Row>,
/**
 * One for each question.
 */
tallies: Array<Tally>, };

/**
 * How many pupils have tried a question, and how many have it right.
 */
export type Tally = { tried: number, right: number,
/**
 * Whether each pupil has another version, so that their answers cannot be compared.
 */
varies: boolean,
/**
 * The commonest wrong answers, each with how many pupils gave it.
 */
wrong: Array<[string, number]>, };
