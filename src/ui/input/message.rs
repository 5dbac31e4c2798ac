//! A view's message with its type hidden.
//!
//! Each view has its own type of message. The focus, the layout and the mouse only need to copy and
//! compare messages, so they work on this one type, and are compiled once and not once for each view.

use std::any::Any;
use std::rc::Rc;

/// A message of any view.
#[derive(Clone)]
pub struct AnyMessage(Rc<dyn Comparable>);

/// A value that can be compared with a value of any type.
trait Comparable: Any {
    fn equals(&self, other: &dyn Any) -> bool;
}

impl<M: PartialEq + 'static> Comparable for M {
    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }
}

impl AnyMessage {
    pub fn new<M: PartialEq + 'static>(message: M) -> Self {
        Self(Rc::new(message))
    }

    /// Returns the message, if it is of the type `M`.
    pub fn get<M: 'static>(&self) -> Option<&M> {
        self.as_any().downcast_ref()
    }

    fn as_any(&self) -> &dyn Any {
        self.0.as_ref()
    }
}

impl PartialEq for AnyMessage {
    fn eq(&self, other: &Self) -> bool {
        self.0.as_ref().equals(other.as_any())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn messages_are_equal_only_with_the_same_type_and_value() {
        let seven = AnyMessage::new(7_u8);
        assert!(seven == AnyMessage::new(7_u8));
        assert!(seven != AnyMessage::new(8_u8));
        assert!(seven != AnyMessage::new(7_u16));
        assert_eq!(seven.get(), Some(&7_u8));
        assert_eq!(seven.get::<u16>(), None);
    }
}
