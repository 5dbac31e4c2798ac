//! The messages that the stall's screen receives.

use super::operator::OperatorOrder;
use super::visitor::VisitorAction;

/// Something that a visitor or the operator has done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Message {
    Visitor(VisitorAction),
    /// The operator grants the next turn at an attended stall.
    Grant,
    /// Opens the operator's panel, after asking for the PIN if there is one.
    CallOperator,
    /// The right PIN has been typed.
    OpenPanel,
    Operator(OperatorOrder),
}
