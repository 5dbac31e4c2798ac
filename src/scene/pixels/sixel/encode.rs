//! Writes part of a picture as one sixel image.

use std::fmt::Write;
use std::ops::Range;

use tiny_skia::IntRect;

use super::colours::Colours;

/// Sixel sends an image in bands of this many rows. One letter holds a column of a band.
const BAND: usize = 6;

/// Appends the codes for one part of a picture. `indices` has the colour of each pixel of the whole
/// picture, in rows of `stride`.
pub fn encode(indices: &[u8], stride: usize, part: IntRect, colours: &Colours, codes: &mut String) {
    let left = part.x() as usize;
    let width = part.width() as usize;
    let rows = indices.chunks(stride).skip(part.y() as usize).take(part.height() as usize);
    let rows: Vec<&[u8]> = rows.map(|row| &row[left..left + width]).collect();
    // Pixels that are left unset stay as they were, as do those under the spare rows of the last band.
    let _ = write!(codes, "\x1bP0;1;0q\"1;1;{width};{}", rows.len());
    let mut is_defined = [false; 256];
    let mut columns = vec![0; 256 * width];
    for (number, band) in rows.chunks(BAND).enumerate() {
        // `-` moves down to the next band, and `$` goes back to the start of this one.
        let mut separator = if number == 0 { "" } else { "-" };
        for (index, span) in sort_by_colour(band, &mut columns) {
            codes.push_str(separator);
            separator = "$";
            if !is_defined[usize::from(index)] {
                is_defined[usize::from(index)] = true;
                define_colour(index, colours, codes);
            }
            codes.push('#');
            codes.push_str(itoa::Buffer::new().format(index));
            repeat(0, span.start, codes);
            let used = &mut columns[usize::from(index) * width..][span];
            for run in used.chunk_by(|a, b| a == b) {
                repeat(run[0], run.len(), codes);
            }
            used.fill(0);
        }
    }
    codes.push_str("\x1b\\");
}

/// Tells the terminal which colour an index stands for. Sixel takes levels as percentages.
fn define_colour(index: u8, colours: &Colours, codes: &mut String) {
    let percent = |level: u8| (u32::from(level) * 100 + 127) / 255;
    let [red, green, blue] = colours.rgb(index).map(percent);
    let _ = write!(codes, "#{index};2;{red};{green};{blue}");
}

/// Sets a bit in each colour's row of `columns` for each of its pixels. Returns the colours in use,
/// each with the columns that it spans.
fn sort_by_colour(
    band: &[&[u8]],
    columns: &mut [u8],
) -> impl Iterator<Item = (u8, Range<usize>)> + use<> {
    let mut spans = [(usize::MAX, 0); 256];
    for (bit, row) in band.iter().enumerate() {
        let mut x = 0;
        for run in row.chunk_by(|a, b| a == b) {
            let index = usize::from(run[0]);
            let end = x + run.len();
            for column in &mut columns[index * row.len()..][x..end] {
                *column |= 1 << bit;
            }
            let (span_start, span_end) = spans[index];
            spans[index] = (span_start.min(x), span_end.max(end));
            x = end;
        }
    }
    (0..=u8::MAX)
        .zip(spans)
        .map(|(index, (start, end))| (index, start..end))
        .filter(|(_, span)| !span.is_empty())
}

/// Appends the letter for one column of bits several times, as a count where that is no longer.
fn repeat(bits: u8, times: usize, codes: &mut String) {
    let letter = char::from(b'?' + bits);
    if times > 3 {
        codes.push('!');
        codes.push_str(itoa::Buffer::new().format(times));
        codes.push(letter);
    } else {
        codes.extend(std::iter::repeat_n(letter, times));
    }
}
