//! Brings an older save up to the present format.

use serde_json::Value;

pub fn from_first_format(save: &mut Value) {
    // It always wrote the theme, so the default counts as not chosen.
    if let Some(settings) = save.get_mut("settings").and_then(Value::as_object_mut) {
        settings.retain(|name, value| name != "theme" || value != "night");
    }
    for section in ["presets", "files"] {
        let saved = save.get_mut(section).and_then(Value::as_object_mut);
        for progress in saved.into_iter().flat_map(|saved| saved.values_mut()) {
            if let Some(start) = starting_credits(progress) {
                progress["purse"]["started_with"] = start.into();
            }
        }
    }
}

/// It did not say what a purse began with, but that follows from all that went in and out.
fn starting_credits(progress: &Value) -> Option<u64> {
    let sum = |pointers: [&str; 3]| {
        pointers
            .into_iter()
            .try_fold(0u64, |sum, pointer| sum.checked_add(progress.pointer(pointer)?.as_u64()?))
    };
    sum(["/purse/credits", "/slots/staked", "/keno/staked"])?.checked_sub(sum([
        "/purse/refilled",
        "/slots/won",
        "/keno/won",
    ])?)
}
