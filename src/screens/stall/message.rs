//! What can happen at the stall.

use super::operator::Order;
use super::visitor::Touch;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Message {
    Visitor(Touch),
    Grant,
    CallOperator,
    OpenPanel,
    Operator(Order),
}
