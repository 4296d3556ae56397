// Written by `UPDATE_TYPES=1 cargo test -p hackenbush-api --lib`. Do not edit.

export type Version = 1;

export type Asks = {
  stand: { with: AskStand, result: Standing, group: "pictures" },
  heights: { with: AskHeights, result: Heights, group: "pictures" },
  course: { with: AskCourse, result: Array<Lesson>, group: "pictures" },
  daily: { with: AskDaily, result: Recipe, group: "pictures" },
  open: { with: AskOpen, result: Opened, group: "pictures" },
  link: { with: AskLink, result: string, group: "pictures" },
  export: { with: AskExport, result: string, group: "pictures" },
  gallery: { with: AskGallery, result: Array<Exhibit>, group: "pictures" },
  openSet: { with: AskOpenSet, result: ExerciseSet, group: "pictures" },
  linkSet: { with: AskLinkSet, result: string, group: "pictures" },
  value: { with: AskValue, result: Summary, group: "searches" },
  parts: { with: AskParts, result: Array<Part>, group: "searches" },
  cuts: { with: AskCuts, result: Cuts, group: "searches" },
  explain: { with: AskExplain, result: Working, group: "searches" },
  reply: { with: AskReply, result: Move, group: "searches" },
  hint: { with: AskHint, result: Hint, group: "searches" },
  review: { with: AskReview, result: Review, group: "searches" },
  puzzle: { with: AskPuzzle, result: Picture, group: "searches" },
  check: { with: AskCheck, result: Judgement, group: "searches" },
  vet: { with: AskVet, result: Vetted, group: "searches" },
  questions: { with: AskQuestions, result: Array<Question>, group: "searches" },
  mark: { with: AskMark, result: Judgement, group: "searches" },
  defend: { with: AskDefend, result: Move, group: "searches" },
  worksheet: { with: AskWorksheet, result: string, group: "paper" },
  trace: { with: AskTrace, result: Traced, group: "images" },
};

/**
 * A claim about a picture: that it has this `value`, or this `outcome`; that this `cut` wins for
 * the player to move; or that it has been `drawn` to have this value.
 */
export type Answer = { "value": string } | { "outcome": Outcome } | { "cut": Move } | { "drawn": string };

export type Answers = "none" | "key" | "working";

export type AskCheck = { picture: Picture, answer: Answer, };

export type AskCourse = Record<string, never>;

export type AskCuts = { picture: Picture, };

export type AskDaily = {
/**
 * Counted from Thursday 1 January 1970.
 */
day: number, };

export type AskDefend = { picture: Picture, };

export type AskExplain = { picture: Picture, };

export type AskExport = { picture: Picture, format: ExportFormat, };

export type AskGallery = Record<string, never>;

export type AskHeights = { picture: Picture,
/**
 * It need not be legal.
 */
near: Move, };

export type AskHint = { picture: Picture, };

export type AskLink = { picture: Picture,
/**
 * Whether a built-in picture may go by its name.
 */
short?: boolean, };

export type AskLinkSet = { set: ExerciseSet, };

export type AskMark = { question: Question, submission: Submission, };

export type AskOpen = { source: Source, };

/**
 * What `linkSet` gave, or the text of a set file.
 */
export type AskOpenSet = { "link": string } | { "file": string };

export type AskParts = { picture: Picture, };

export type AskPuzzle = { recipe: Recipe, };

export type AskQuestions = { set: ExerciseSet, seed: number, };

export type AskReply = { picture: Picture, level: Level, seed: number, };

export type AskReview = { picture: Picture, };

export type AskStand = { picture: Picture, };

export type AskTrace = { image: Raster, choices: Array<Choice>, };

export type AskValue = { picture: Picture,
/**
 * The value unless it says otherwise.
 */
question?: "outcome" | "value" | "everything", };

export type AskVet = { exercise: Exercise, seed: number, };

export type AskWorksheet = { set: ExerciseSet, seed: number, versions: number, paper: Paper, answers: Answers, };

/**
 * One edge of a long stalk, or a gap for many. A cut does not move the others.
 */
export type Bead = {
/**
 * Where it starts and ends, from 0 at the stalk's foot to 1 at its top.
 */
from: number, to: number, colour: Colour, height: string, gap: boolean, };

/**
 * How to read the place of a doubt.
 */
export type Choice = { pixel: [number, number], reading: string, };

export type Colour = "blue" | "red" | "green";

/**
 * What is proved about the cuts of a picture.
 */
export type Cuts = {
/**
 * The legal cuts, in order. Of a long stalk, only some that win are listed.
 */
cuts: Array<Marked>,
/**
 * Why the answer is incomplete, if it is.
 */
shortfall: string | null, };

export type Difficulty = "easy" | "medium" | "hard";

/**
 * A vertex.
 */
export type Dot = { x: number, y: number, ground: boolean,
/**
 * No two dots have the same name. One without a name is given a number.
 */
name?: string, };

/**
 * A place where the tracing is a guess.
 */
export type Doubt = { pixel: [number, number], at: Point,
/**
 * The tracing follows the first.
 */
readings: Array<string>, };

/**
 * An edge between two dots, which are counted from 0.
 */
export type Edge = { from: number, to: number, colour: Colour,
/**
 * The control points of a cubic Bézier curve. Without them the edge is straight.
 */
curve?: [Point, Point],
/**
 * A long or infinite stalk word, read upward. It overrides the colour.
 */
stalk?: string, };

/**
 * One end of an interval.
 */
export type End = { number: string, included: boolean, };

/**
 * One exercise of a set.
 */
export type Exercise = {
/**
 * What is asked.
 */
kind: ExerciseKind, source: ExerciseSource,
/**
 * The teacher's own words, which go with the question.
 */
note: string, };

/**
 * To find a winning `cut`, the `winner` or the `value`, to `draw` a value, or to `win` a game.
 */
export type ExerciseKind = "cut" | "winner" | "value" | "draw" | "win";

/**
 * A teacher's exercises, as their file has them.
 */
export type ExerciseSet = { format: string, version: number,
/**
 * Any text.
 */
title: string,
/**
 * In the order of asking.
 */
exercises: Array<Exercise>, };

/**
 * What an exercise is about.
 */
export type ExerciseSource = { "picture": Picture } | { "puzzle": Recipe } | { "generated": { colours: Palette, topic: Topic, difficulty: Difficulty, } } | { "value": string };

/**
 * A built-in picture.
 */
export type Exhibit = { picture: Picture, description: string, };

/**
 * A figure, or the drawing file. A figure of a game shows what stands; before any move, what does
 * not reach the ground is faint.
 */
export type ExportFormat = "svg" | "tikz" | "json";

/**
 * Why a request has no result.
 */
export type Failure = { kind: Kind,
/**
 * For people. It starts in lower case and has no full stop.
 */
message: string,
/**
 * The likely fix.
 */
help: string | null,
/**
 * Where in a text the fault is.
 */
place: Place | null,
/**
 * The edge at fault.
 */
edge: number | null, };

/**
 * Legal cuts in a long stalk.
 */
export type Heights = {
/**
 * A few of them, ascending.
 */
legal: Array<string>,
/**
 * The first of those from the height that was asked for on, or else the last.
 */
nearest: string,
/**
 * Every height is less than this.
 */
end: string, };

/**
 * The best cut that was found for the player to move.
 */
export type Hint = { cut: Move, prospect: Prospect,
/**
 * Why nothing is proved, if the picture is of a kind that is not solved.
 */
refusal?: string, };

/**
 * Whether an answer is right. The remark on a wrong one helps, without giving the right one away.
 */
export type Judgement = {
/**
 * Whether it is right.
 */
right: boolean,
/**
 * Values in it are in backticks.
 */
remark: string,
/**
 * The answer in at most 100 characters of the engine's own, which are the same however it was
 * spelt or drawn.
 */
given: string, };

/**
 * What was at fault: the `request`'s shape, its `version`, a person's `input`, a `limit` that ran
 * out, or the `host`.
 */
export type Kind = "request" | "version" | "input" | "limit" | "host";

/**
 * A few pages on one idea.
 */
export type Lesson = { id: string, title: string, summary: string,
/**
 * The index of the page whose picture stands for the lesson.
 */
cover: number, pages: Array<LessonPage>, };

/**
 * In its texts, backticks hold values, and square brackets a new term.
 */
export type LessonPage = { picture: Picture, text: Array<string>, task: Task | null,
/**
 * The task in words, or else the picture's caption.
 */
prompt: string,
/**
 * To show once the task is done.
 */
moral: string, };

export type Level = "beginner" | "casual" | "skilled" | "expert";

/**
 * What stands of a long or infinite stalk.
 */
export type LongStalk = { edge: number,
/**
 * The word that stands, or both words after a cut on a cycle.
 */
word: string,
/**
 * Missing for infinitely many twigs, whose cut needs no height.
 */
beads?: Array<Bead>,
/**
 * For those, the tips of the twigs to draw beside the edge: along it and across, in its lengths.
 */
twigs?: Array<[number, number]>, };

export type Mark = "highlight" | "cut" | "falling";

/**
 * A cut and what comes of it.
 */
export type Marked = { cut: Move,
/**
 * The value that it leaves, if that was found.
 */
leaves: string | null,
/**
 * The players who are proved to win by starting with it.
 */
wins: Array<Player>, };

/**
 * A cut.
 */
export type Move = {
/**
 * Edges are numbered from 1.
 */
edge: number,
/**
 * In a long stalk, how many edges are left below the cut, as in `ω·2+4` or `w*2+4`.
 */
height?: string, };

/**
 * A picture that has been read and laid out.
 */
export type Opened = { picture: Picture,
/**
 * Choices that were made in reading it.
 */
notes: Array<string>, };

/**
 * Who wins: `blue` or `red` whoever starts, or else whoever moves `first` or `second`.
 */
export type Outcome = "blue" | "red" | "first" | "second";

export type Palette = "green" | "blue-red" | "mixed";

export type Paper = "a4" | "letter";

/**
 * Edges that meet the rest of the picture only at the ground.
 */
export type Part = { edges: Array<number>,
/**
 * Missing if it was not found.
 */
value: string | null, };

/**
 * A drawing with its game so far.
 */
export type Picture = { title: string, dots: Array<Dot>,
/**
 * The first is edge 1.
 */
edges: Array<Edge>, rules: Rules,
/**
 * Who makes the first move.
 */
first: Player, moves: Array<Move>, };

/**
 * A fault in a text: `length` characters, `offset` characters into the excerpt `text`.
 */
export type Place = { line: number, text: string, offset: number, length: number, };

export type Player = "blue" | "red";

/**
 * A place, on a scale where an edge is about 1 long. `y` is the height above the ground.
 */
export type Point = { x: number, y: number, };

/**
 * What is proved of a cut: that it `wins`, that every cut `loses`, that it `draws`, or nothing.
 */
export type Prospect = "wins" | "loses" | "draws" | "unknown";

/**
 * One version of an exercise. It holds no answer, so it may be sent to a pupil whole.
 */
export type Question = {
/**
 * What is asked.
 */
kind: ExerciseKind,
/**
 * The task in words. Values in it are in backticks.
 */
prompt: string,
/**
 * The teacher's own words.
 */
note: string,
/**
 * It is blank if the task is to draw. The pupil is its `first` player.
 */
picture: Picture, target: Target | null, };

/**
 * An interval of numbers.
 */
export type Range = { low: End | null, high: End | null, };

/**
 * An image of at most 2 million pixels.
 */
export type Raster = { width: number, height: number,
/**
 * Red, green and blue bytes, row by row from the top, each less the byte three before it;
 * then compressed with DEFLATE.
 */
base64: string, };

/**
 * What names a puzzle, on every platform.
 */
export type Recipe = { seed: number, colours: Palette, topic: Topic, difficulty: Difficulty, };

/**
 * How far a search has come.
 */
export type Report = {
/**
 * How many positions have been searched.
 */
positions: number,
/**
 * Numbers that are proved to enclose the value.
 */
bounds: Range | null,
/**
 * Who wins, once the bounds leave out 0.
 */
outcome: Outcome | null, };

/**
 * What best play says of a game.
 */
export type Review = {
/**
 * One for each move.
 */
verdicts: Array<Verdict>,
/**
 * The index of the move at which the game was lost, if the loser could have won.
 */
turningPoint: number | null,
/**
 * Why the last move without a verdict has none, if its picture is of a kind that is not solved.
 */
refusal?: string, };

export type Rules = "normal" | "misere" | "childish";

/**
 * Where a picture comes from.
 */
export type Source = { "example": string } | { "stalks": string } | { "link": string } | { "picture": Picture } | { "file": Upload };

/**
 * A game after its moves.
 */
export type Standing = {
/**
 * The edges that reach the ground.
 */
standing: Array<number>,
/**
 * What stands of each long stalk among them.
 */
stalks: Array<LongStalk>, turn: Player,
/**
 * The edges that the player to move may cut.
 */
legal: Array<number>,
/**
 * Set once that player has nothing to cut.
 */
winner: Player | null, };

/**
 * One use of a rule.
 */
export type Step = { title: string, sentence: string,
/**
 * Lines of arithmetic, for a fixed-width font.
 */
working: Array<string>, before: Still | null,
/**
 * Missing if the step changes nothing.
 */
after: Still | null, };

/**
 * One picture of an explanation. A dot has a name if the step speaks of it.
 */
export type Still = { dots: Array<Dot>, strokes: Array<Stroke>, };

/**
 * An edge, and its part in a step.
 */
export type Stroke = {
/**
 * The same in every picture that has this edge.
 */
id: number, edge: Edge, stalk: LongStalk | null, mark: Mark | null,
/**
 * Where a long stalk is cut.
 */
height: string | null, label: string | null, };

/**
 * A pupil's answer: a `value` as it was typed, an `outcome`, a `cut`, a `drawing`, or both sides'
 * moves in a whole `game`.
 */
export type Submission = { "value": string } | { "outcome": Outcome } | { "cut": Move } | { "drawing": Picture } | { "game": Array<Move> };

/**
 * What is proved about a picture, for people to read.
 */
export type Summary = {
/**
 * Misère play has no values.
 */
value: string | null,
/**
 * The value in plain notation.
 */
plain: string | null,
/**
 * The canonical form, where `value` only describes it. A very long one is abridged.
 */
braces: string | null, outcome: Outcome | null,
/**
 * Whether nobody wins, since play goes on for ever. Then there is no outcome.
 */
drawn: boolean,
/**
 * Set if the value was not found.
 */
bounds: Range | null,
/**
 * Why the answer is incomplete, if it is.
 */
shortfall: string | null, remarks: Array<{ label: string, text: string }>,
/**
 * For programs: what `hackenbush solve --json` prints.
 */
report: Record<string, unknown>, };

/**
 * A `value` to draw, and the `colour` for the pen to start in.
 */
export type Target = { value: string, colour: Colour, };

/**
 * To give the `value` or the `winner`, to find a winning `cut`, to `win` a whole game, or to
 * `draw` on the picture until it has a value, starting with the pen in a `colour`.
 */
export type Task = { "kind": "value" } | { "kind": "winner" } | { "kind": "cut" } | { "kind": "win" } | { "kind": "draw", value: string, colour: Colour, };

export type Topic = "stalks" | "trees" | "loops" | "cycles";

/**
 * A picture that was read from an image.
 */
export type Traced = { picture: Picture, doubts: Array<Doubt>,
/**
 * Where the image's top left, top right and bottom left corners lie in the picture.
 */
corners: [Point, Point, Point], };

/**
 * A file, or pasted text. Text with no name or options may also be stalk words.
 */
export type Upload = { name: string, base64: string,
/**
 * The format's name, if it is not to be guessed.
 */
format?: string,
/**
 * The vertices on the ground, in place of the format's own.
 */
ground: Array<string>, };

/**
 * Whether a move `kept` a win, was a `mistake` that lost it, or was made when all was `lost`.
 */
export type Verdict = { "kind": "kept" } | { "kind": "mistake", better: Move | null, } | { "kind": "lost" } | { "kind": "unknown" };

/**
 * One version of an exercise, for its teacher.
 */
export type Vetted = {
/**
 * If the task is to draw, this is one answer.
 */
picture: Picture, prompt: string, answer: string,
/**
 * The edges whose cuts win, if one is asked for.
 */
winning: Array<number>, };

/**
 * Who wins, and why. A picture that is too large to draw is missing.
 */
export type Working = { picture: Still | null, steps: Array<Step>, conclusion: string,
/**
 * The first picture, with the winning cuts marked.
 */
ending: Still | null, };
