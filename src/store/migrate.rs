//! Brings an older save up to the present format.

use serde_json::Value;

/// Converts a save of the first format, in place.
pub fn from_first_format(save: &mut Value) {
    // The first format always wrote the theme, so the default counts as not chosen.
    if let Some(settings) = save.get_mut("settings").and_then(Value::as_object_mut) {
        settings.retain(|name, value| name != "theme" || value != "night");
    }
    for section in ["presets", "files"] {
        let Some(saved) = save.get_mut(section).and_then(Value::as_object_mut) else { continue };
        for progress in saved.values_mut() {
            if let Some(start) = starting_credits(progress) {
                progress["purse"]["started_with"] = start.into();
            }
        }
    }
}

/// Returns the credits that a purse began with. The first format did not record them, but they
/// follow from all that went in and out.
fn starting_credits(progress: &Value) -> Option<u64> {
    let held_or_staked = sum_at(progress, ["/purse/credits", "/slots/staked", "/keno/staked"])?;
    let received = sum_at(progress, ["/purse/refilled", "/slots/won", "/keno/won"])?;
    held_or_staked.checked_sub(received)
}

/// Adds up the numbers at some JSON pointers. It returns `None` if one is missing, or on overflow.
fn sum_at(json: &Value, pointers: [&str; 3]) -> Option<u64> {
    let mut sum: u64 = 0;
    for pointer in pointers {
        let number = json.pointer(pointer)?.as_u64()?;
        sum = sum.checked_add(number)?;
    }
    Some(sum)
}
