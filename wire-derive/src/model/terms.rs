//! Works out what an expression stands for: a constant, a prefix, or a number of other fields.
//!
//! One number that is only scaled and shifted keeps that form, so the writer can derive it. Anything
//! more becomes a formula, which the writer checks.

use proc_macro2::{Ident, Span};
use quote::ToTokens;
use syn::{BinOp, Expr, UnOp};

use super::inputs::{Linear, Number, Operation, Reference};
use super::names::{DottedName, FieldScope};
use super::order::Code;
use crate::errors::refuse;
use crate::syntax::{Integer, Range, Width};

pub enum Term {
    Constant(Integer),
    Prefix(Code, Linear),
    Number(Number),
}

const PREFIX_IS_LINEAR: &str =
    "a prefix can only be scaled and shifted, as in `u8 * 4 - 2`: declare it as a field";

impl Term {
    /// It, where a prefix cannot stand. An error points at `expr`.
    pub fn number(self, expr: &Expr) -> Option<Number> {
        match self {
            Self::Constant(constant) => Some(Number::of(Reference::Constant(constant))),
            Self::Prefix(..) => refuse(expr, PREFIX_IS_LINEAR),
            Self::Number(number) => Some(number),
        }
    }
}

impl FieldScope<'_> {
    pub fn term(&self, expr: &Expr) -> Option<Term> {
        let named = named(expr);
        let is_field = named.as_ref().is_some_and(|it| self.has(&it.field.to_string()));
        match (expr, named) {
            (Expr::Paren(inner), _) => self.term(&inner.expr),
            (Expr::Group(inner), _) => self.term(&inner.expr),
            (Expr::Binary(binary), _) => {
                self.binary(self.term(&binary.left), binary.op, self.term(&binary.right), expr)
            }
            _ if !is_field && let Some(constant) = Integer::of(expr) => {
                Some(Term::Constant(constant))
            }
            (Expr::Path(_), Some(DottedName { field, .. })) if Width::is_prefix(&field) => {
                Some(Term::Prefix(self.order.prefix(&field)?, Linear::default()))
            }
            (Expr::Call(call), _) if let Ok(code) = syn::parse2(call.args.to_token_stream()) => {
                Some(Term::Prefix(Code::custom(code), Linear::default()))
            }
            (_, Some(named)) => Some(Term::Number(Number::of(self.resolve(&named)?))),
            (Expr::Unary(unary), _) if matches!(unary.op, UnOp::Not(_)) => {
                self.operated(&unary.expr, Operation::Equals(vec![Integer::known(0)]))
            }
            (Expr::MethodCall(call), _) if call.method == "count_ones" && call.args.is_empty() => {
                self.operated(&call.receiver, Operation::CountOnes)
            }
            (Expr::MethodCall(call), _)
                if call.method == "saturating_sub"
                    && let Ok(Integer { value: Some(less), .. }) =
                        syn::parse2(call.args.to_token_stream())
                    && let Ok(less) = less.try_into() =>
            {
                self.operated(&call.receiver, Operation::SaturatingMinus(less))
            }
            _ => refuse(
                expr,
                "expected fields and constants with operators, `.count_ones()` or `.saturating_sub(1)`",
            ),
        }
    }

    fn operated(&self, operand: &Expr, operation: Operation) -> Option<Term> {
        let mut number = self.term(operand)?.number(operand)?;
        if number.operation != Operation::Value {
            number = formula("Add", [number, Number::of(Reference::Constant(Integer::known(0)))]);
        }
        Some(Term::Number(Number { operation, ..number }))
    }

    fn binary(
        &self,
        left: Option<Term>,
        operator: BinOp,
        right: Option<Term>,
        expr: &Expr,
    ) -> Option<Term> {
        let commutes =
            matches!(operator, BinOp::Add(_) | BinOp::Mul(_) | BinOp::BitAnd(_) | BinOp::Eq(_));
        let (left, right) = match (left?, right?) {
            (left @ Term::Constant(_), right) if commutes => (right, left),
            both => both,
        };
        if let Term::Constant(constant) = &right
            && let Some(term) = self.with_constant(&left, operator, constant)
        {
            return Some(term);
        }
        let name = match operator {
            BinOp::Add(_) => "Add",
            BinOp::Sub(_) => "Subtract",
            BinOp::Mul(_) => "Multiply",
            BinOp::Div(_) => "Divide",
            BinOp::Rem(_) => "Remainder",
            BinOp::Shl(_) => "ShiftLeft",
            BinOp::Shr(_) => "ShiftRight",
            BinOp::BitAnd(_) => "BitAnd",
            BinOp::BitOr(_) => "BitOr",
            BinOp::BitXor(_) => "BitXor",
            BinOp::Eq(_) => "Equal",
            BinOp::Ne(_) => "NotEqual",
            BinOp::Lt(_) => "Less",
            BinOp::Le(_) => "LessOrEqual",
            BinOp::Gt(_) => "Greater",
            BinOp::Ge(_) => "GreaterOrEqual",
            BinOp::And(_) => "And",
            BinOp::Or(_) => "Or",
            _ => return refuse(operator, "nothing is assigned here"),
        };
        Some(Term::Number(formula(name, [left.number(expr)?, right.number(expr)?])))
    }

    /// The term for an operator with a constant on its right, where that needs no formula.
    fn with_constant(&self, left: &Term, operator: BinOp, constant: &Integer) -> Option<Term> {
        let (one, least, most) =
            (Integer::known(1), Integer::known(i128::MIN), Integer::known(i128::MAX));
        let Number { reference, operation } = match left {
            Term::Constant(left) => return left.combine(operator, constant).map(Term::Constant),
            Term::Prefix(code, own) => {
                return Some(Term::Prefix(code.clone(), linear(own, operator, constant)?));
            }
            Term::Number(number) => number,
        };
        let within = |first, last| Operation::Within(Range { first, last });
        let operation = match (operation, operator) {
            (Operation::Linear(own), _) => Operation::Linear(linear(own, operator, constant)?),
            (Operation::Value, BinOp::BitAnd(_))
                if constant.value.is_none_or(|it| u64::try_from(it).is_ok()) =>
            {
                Operation::Mask(constant.clone())
            }
            (Operation::Value, BinOp::Eq(_)) => {
                self.equals(reference, std::slice::from_ref(constant))
            }
            (Operation::Value, BinOp::Ge(_)) => within(constant.clone(), most),
            (Operation::Value, BinOp::Gt(_)) => within(constant.plus(&one)?, most),
            (Operation::Value, BinOp::Le(_)) => within(least, constant.clone()),
            (Operation::Value, BinOp::Lt(_)) => within(least, constant.minus(&one)?),
            (Operation::Value, _) => {
                Operation::Linear(linear(&Linear::default(), operator, constant)?)
            }
            _ => return None,
        };
        Some(Term::Number(Number { reference: reference.clone(), operation }))
    }
}

fn formula(operator: &str, operands: [Number; 2]) -> Number {
    Number::of(Reference::Formula {
        operator: Ident::new(operator, Span::call_site()),
        operands: operands.into(),
    })
}

/// A scale and a shift with one more step, if the writer can still undo them.
fn linear(own: &Linear, operator: BinOp, constant: &Integer) -> Option<Linear> {
    let times = match operator {
        BinOp::Add(_) | BinOp::Sub(_) => own.times.clone(),
        BinOp::Mul(_) | BinOp::Shl(_) => own.times.combine(operator, constant)?,
        _ => return None,
    };
    let plus = own.plus.combine(operator, constant)?;
    let fits = times.value.is_none_or(|times| matches!(u32::try_from(times), Ok(1..)))
        && plus.value.is_none_or(|plus| i64::try_from(plus).is_ok());
    fits.then_some(Linear { times, plus })
}

fn named(expr: &Expr) -> Option<DottedName> {
    Some(match expr {
        Expr::Path(path) => {
            DottedName { field: path.path.get_ident()?.clone(), peer: false, members: Vec::new() }
        }
        Expr::Index(index) => DottedName {
            peer: true,
            ..named(&index.expr).filter(|it| !it.peer && it.members.is_empty())?
        },
        Expr::Field(field) => {
            let mut named = named(&field.base)?;
            named.members.push(field.member.clone());
            named
        }
        _ => return None,
    })
}
