//! Controls as things in a picture.

use ratatui::layout::Rect;

use crate::scene::{Attention, Kind, Region, Role, Scene, Side, Words};
use crate::ui::input::bindings::{Binding, Control};
use crate::ui::widgets::control::DialParts;

pub fn large_button<M>(scene: &mut Scene, area: Rect, binding: &Binding<M>, attention: Attention) {
    scene.add(area, Kind::Button { label: binding.label.clone(), attention });
}

pub fn pill<M: Copy>(scene: &mut Scene, area: Rect, binding: &Binding<M>, attention: Attention) {
    let air = if area.height > 2 { 1.0 } else { 0.0 };
    scene.add(Region::from(area).inset(0.0, air), Kind::Pill(attention));
    // From five rows, the words have room to be lettered.
    let share = if area.height < 5 { 0.41 } else { 0.5 };
    let line = |cells: Rect| {
        let place = Region::from(cells);
        place.centred(place.width, (share * place.height).max(2.0))
    };
    let words = |text: &str, role| match attention {
        Attention::Focus => Words::on(text, Role::Gold),
        Attention::None | Attention::Hover => Words::new(text, role),
    };
    match &binding.control {
        Control::Dial { value, .. } => {
            let parts = DialParts::new(area, binding);
            scene.add(line(parts.label_text()), words(&binding.label, Role::Muted).left());
            scene.add(line(parts.down), Kind::Arrow { side: Side::Left, attention });
            scene.add(line(parts.value).inset(-0.3, 0.0), words(value, Role::Text).bold());
            scene.add(
                line(parts.up).shifted(-0.4 * air, 0.0),
                Kind::Arrow { side: Side::Right, attention },
            );
        }
        Control::Button(_) | Control::Keys => {
            scene.add(line(area).inset(1.0, 0.0), words(&binding.label, Role::Text).bold());
        }
    }
}
