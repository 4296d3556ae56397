//! What text is read into: instructions for a stack of values, with operands before operators.

use std::cmp::Ordering;
use std::ops::Range;

use hackenbush_values::{ByPlayer, Player, Uptimal, Value};

pub struct Statement<'a> {
    pub instructions: Vec<Instruction<'a>>,
    pub purpose: Purpose<'a>,
    pub span: Range<usize>,
}

pub enum Purpose<'a> {
    Show,
    Name(&'a str),
    /// The instructions leave two values.
    Compare(Relation),
    Describe(View),
}

pub struct Instruction<'a> {
    pub action: Action<'a>,
    pub span: Range<usize>,
}

pub enum Action<'a> {
    Constant(Value),
    Recall(&'a str),
    Uptimal(Box<Uptimal>),
    /// The name between the pictures of a graft.
    Vertex(&'a str),
    /// The instruction's span is that of the text.
    Picture(Source, &'a str),
    Apply(Function),
    /// Takes so many options for Blue, and then for Red.
    Braces(ByPlayer<usize>),
    /// Takes so many options for Blue, and gives Red their negatives.
    Switch(usize),
}

impl Action<'_> {
    /// How many values it takes from the stack. Each leaves one.
    pub fn operand_count(&self) -> usize {
        match self {
            Self::Constant(_)
            | Self::Recall(_)
            | Self::Uptimal(_)
            | Self::Vertex(_)
            | Self::Picture(..) => 0,
            Self::Apply(function) => function.operand_count(),
            Self::Braces(counts) => counts.blue + counts.red,
            Self::Switch(count) => *count,
        }
    }
}

/// How a picture is given.
#[derive(Clone, Copy)]
pub enum Source {
    Stalks,
    Nim,
    Example,
    Text,
    File,
}

impl Source {
    pub fn named(name: &str) -> Option<Self> {
        Some(match name.to_ascii_lowercase().as_str() {
            "stalks" => Self::Stalks,
            "nim" => Self::Nim,
            "example" => Self::Example,
            "picture" => Self::Text,
            "file" => Self::File,
            _ => return None,
        })
    }
}

#[derive(Clone, Copy)]
pub enum Function {
    Unary(Unary),
    Binary(Binary),
    Ternary(Ternary),
}

/// A function whose result is no value, so that it can only come last.
#[derive(Clone, Copy)]
pub enum View {
    Options(Player),
    Uptimal,
    Thermograph,
}

#[derive(Clone, Copy)]
pub enum Unary {
    Same,
    Negative,
    Nimber,
    Root,
    Tiny,
    Miny,
    LeftStop,
    RightStop,
    Mean,
    Temperature,
    Birthday,
    AtomicWeight,
    Freeze,
    View(View),
}

#[derive(Clone, Copy)]
pub enum Binary {
    Sum,
    Difference,
    Product,
    Quotient,
    Power,
    OrdinalSum,
    /// `↑ⁿ`, as in `^<n>`.
    Pow,
    /// `↑ + ↑² + … + ↑ⁿ`, as in `^[n]`.
    PowTo,
    Cool,
    Heat,
    NimSum,
    NimProduct,
    NortonProduct,
    ConwayProduct,
}

#[derive(Clone, Copy)]
pub enum Ternary {
    Overheat,
    Graft,
}

impl Function {
    pub fn operand_count(self) -> usize {
        match self {
            Self::Unary(_) => 1,
            Self::Binary(_) => 2,
            Self::Ternary(_) => 3,
        }
    }

    /// Takes `LeftStop` and `left_stop` alike.
    pub fn named(name: &str) -> Option<Self> {
        Some(Self::Unary(match name.to_ascii_lowercase().replace('_', "").as_str() {
            "canonicalform" => Unary::Same,
            "nimber" => Unary::Nimber,
            "sqrt" => Unary::Root,
            "tiny" => Unary::Tiny,
            "miny" => Unary::Miny,
            "leftstop" => Unary::LeftStop,
            "rightstop" => Unary::RightStop,
            "mean" => Unary::Mean,
            "temperature" => Unary::Temperature,
            "birthday" => Unary::Birthday,
            "atomicweight" => Unary::AtomicWeight,
            "freeze" => Unary::Freeze,
            "leftoptions" => Unary::View(View::Options(Player::Blue)),
            "rightoptions" => Unary::View(View::Options(Player::Red)),
            "uptimalexpansion" => Unary::View(View::Uptimal),
            "thermograph" => Unary::View(View::Thermograph),
            "cool" => return Some(Self::Binary(Binary::Cool)),
            "heat" => return Some(Self::Binary(Binary::Heat)),
            "nimsum" => return Some(Self::Binary(Binary::NimSum)),
            "nimproduct" => return Some(Self::Binary(Binary::NimProduct)),
            "nortonproduct" => return Some(Self::Binary(Binary::NortonProduct)),
            "conwayproduct" => return Some(Self::Binary(Binary::ConwayProduct)),
            "overheat" => return Some(Self::Ternary(Ternary::Overheat)),
            "graft" => return Some(Self::Ternary(Ternary::Graft)),
            "ordinalsum" => return Some(Self::Binary(Binary::OrdinalSum)),
            "pow" => return Some(Self::Binary(Binary::Pow)),
            "powto" => return Some(Self::Binary(Binary::PowTo)),
            _ => return None,
        }))
    }
}

/// The orders in which a comparison holds, with `None` for "confused with". A question has none.
pub type Relation = &'static [Option<Ordering>];

const LESS: Option<Ordering> = Some(Ordering::Less);
const EQUAL: Option<Ordering> = Some(Ordering::Equal);
const GREATER: Option<Ordering> = Some(Ordering::Greater);

/// Each spelling comes before those that it starts with.
pub const RELATIONS: [(&[&str], Relation); 10] = [
    (&["?", "<=>"], &[]),
    (&["<=", "≤"], &[LESS, EQUAL]),
    (&[">=", "≥"], &[GREATER, EQUAL]),
    (&["<>", "||", "‖", "∥"], &[None]),
    (&["<|", "⧏"], &[LESS, None]),
    (&["|>", "⧐"], &[GREATER, None]),
    (&["!=", "≠"], &[LESS, GREATER, None]),
    (&["==", "="], &[EQUAL]),
    (&["<"], &[LESS]),
    (&[">"], &[GREATER]),
];
