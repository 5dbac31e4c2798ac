//! Writes part of a picture as one sixel image.

use std::fmt::Write;
use std::ops::Range;

use tiny_skia::IntRect;

use super::colours::Colours;

const BAND: usize = 6;

/// `indices` has the colour of each pixel of the whole picture, in rows of `stride`.
pub fn encode(indices: &[u8], stride: usize, part: IntRect, colours: &Colours, codes: &mut String) {
    let (left, width) = (part.x() as usize, part.width() as usize);
    let rows = indices.chunks(stride).skip(part.y() as usize).take(part.height() as usize);
    let rows: Vec<&[u8]> = rows.map(|row| &row[left..left + width]).collect();
    // Pixels that are left unset stay as they were, as do those under the spare rows of the last band.
    let _ = write!(codes, "\x1bP0;1;0q\"1;1;{width};{}", rows.len());
    let (mut defined, mut columns) = ([false; 256], vec![0; 256 * width]);
    for (number, band) in rows.chunks(BAND).enumerate() {
        let mut separator = if number == 0 { "" } else { "-" };
        for (index, span) in sort_by_colour(band, &mut columns) {
            codes.push_str(std::mem::replace(&mut separator, "$"));
            if !std::mem::replace(&mut defined[usize::from(index)], true) {
                let [red, green, blue] =
                    colours.rgb(index).map(|level| (u32::from(level) * 100 + 127) / 255);
                let _ = write!(codes, "#{index};2;{red};{green};{blue}");
            }
            codes.push('#');
            codes.push_str(itoa::Buffer::new().format(index));
            repeat(0, span.start, codes);
            let used = &mut columns[usize::from(index) * width..][span];
            used.chunk_by(|a, b| a == b).for_each(|run| repeat(run[0], run.len(), codes));
            used.fill(0);
        }
    }
    codes.push_str("\x1b\\");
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
            let (index, end) = (usize::from(run[0]), x + run.len());
            columns[index * row.len()..][x..end].iter_mut().for_each(|column| *column |= 1 << bit);
            spans[index] = (spans[index].0.min(x), spans[index].1.max(end));
            x = end;
        }
    }
    (0..=u8::MAX)
        .zip(spans)
        .map(|(index, (start, end))| (index, start..end))
        .filter(|(_, span)| !span.is_empty())
}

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
