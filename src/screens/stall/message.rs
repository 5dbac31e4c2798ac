//! What can happen at the stall.

use super::operator::OperatorOrder;
use super::visitor::VisitorAction;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Message {
    Visitor(VisitorAction),
    Grant,
    CallOperator,
    OpenPanel,
    Operator(OperatorOrder),
}
