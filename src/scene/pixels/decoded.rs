//! For tests: a terminal that draws kitty's and sixel's codes, to compare with what was painted.

use std::collections::{BTreeMap, HashMap};

use base64::Engine;
use ratatui::layout::{Position, Rect};
use tiny_skia::{BlendMode, ColorU8, FilterQuality, IntRect, Pixmap, PixmapPaint, Transform};

use super::medium::CellSize;
use super::screen::Picture;
use super::sprites::Sprites;

type Placed = (i32, (i32, i32), IntRect);
type Fields = HashMap<char, String>;

pub struct Decoded {
    cell: CellSize,
    /// In pixels.
    cursor: (i32, i32),
    sixels: Pixmap,
    upload: Option<(Fields, String)>,
    pub images: BTreeMap<i32, Pixmap>,
    /// By image and placement: depth, corner and the part shown.
    placements: BTreeMap<(i32, i32), Placed>,
}

fn number(fields: &Fields, key: char) -> Option<i32> {
    fields.get(&key).map(|value| value.parse().unwrap())
}

fn lay(
    onto: &mut Pixmap,
    (x, y): (i32, i32),
    image: &Pixmap,
    part: IntRect,
    blend_mode: BlendMode,
) {
    let paint = PixmapPaint { blend_mode, opacity: 1.0, quality: FilterQuality::Nearest };
    onto.draw_pixmap(
        x,
        y,
        image.clone_rect(part).unwrap().as_ref(),
        &paint,
        Transform::identity(),
        None,
    );
}

fn blank(window: Rect, cell: CellSize) -> Pixmap {
    Pixmap::new(u32::from(window.width) * cell.width, u32::from(window.height) * cell.height)
        .unwrap()
}

/// The whole window, with nothing where text stands. It is painted afresh, and sent nowhere.
pub fn painted(picture: &Picture, window: Rect) -> Pixmap {
    let (cell, mut whole) = (picture.medium.cell, blank(window, picture.medium.cell));
    let origin = cell.pixels(picture.scene.window, window).unwrap();
    for placed in Sprites::new(picture.medium, &picture.palette).place(&picture.scene) {
        let part = placed.shown.translate(-placed.corner.0, -placed.corner.1).unwrap();
        let at = (origin.x() + placed.shown.x(), origin.y() + placed.shown.y());
        lay(&mut whole, at, &placed.sprite.image, part, BlendMode::SourceOver);
    }
    let mut shown = blank(window, cell);
    for part in picture.visible.iter().map(|&cells| cell.pixels(cells, window).unwrap()) {
        lay(&mut shown, (part.x(), part.y()), &whole, part, BlendMode::Source);
    }
    shown
}

impl Decoded {
    pub fn new(window: Rect, cell: CellSize) -> Self {
        let (images, placements) = Default::default();
        Self { cell, cursor: (0, 0), sixels: blank(window, cell), upload: None, images, placements }
    }

    /// Text wipes a cell of a sixel image.
    pub fn write_text(&mut self, at: Position) {
        let (CellSize { width, height }, stride) = (self.cell, self.sixels.width());
        for y in (u32::from(at.y) * height..).take(height as usize) {
            self.sixels.data_mut()[4 * (y * stride + u32::from(at.x) * width) as usize..]
                [..4 * width as usize]
                .fill(0);
        }
    }

    pub fn take(&mut self, codes: &str) {
        for code in codes.split('\x1b').filter(|code| !["", "\\"].contains(code)) {
            if let Some(command) = code.strip_prefix("_G") {
                self.kitty(command);
            } else if let Some(image) = code.strip_prefix("P0;1;0q\"1;1;") {
                self.sixel(image.as_bytes());
            } else {
                let (row, column) = code
                    .strip_prefix('[')
                    .unwrap()
                    .strip_suffix('H')
                    .unwrap()
                    .split_once(';')
                    .unwrap();
                let place =
                    |cell: &str, size: u32| (cell.parse::<i32>().unwrap() - 1) * size as i32;
                self.cursor = (place(column, self.cell.width), place(row, self.cell.height));
            }
        }
    }

    fn kitty(&mut self, command: &str) {
        let (fields, data) = command.split_once(';').unwrap_or((command, ""));
        let fields: Fields = fields
            .split(',')
            .map(|field| (field.as_bytes()[0].into(), field[2..].into()))
            .collect();
        assert!(data.len() <= 4096 && fields[&'q'] == "2");
        let get = |key| number(&fields, key).unwrap();
        match (fields.get(&'a').map(String::as_str), fields.get(&'d').map(String::as_str)) {
            (Some("p"), _) => {
                let image = &self.images[&get('i')];
                let [x, y, width, height] =
                    [('x', 0), ('y', 0), ('w', image.width()), ('h', image.height())]
                        .map(|(key, whole)| number(&fields, key).unwrap_or(whole as i32));
                assert!(
                    get('X') < self.cell.width as i32
                        && get('Y') < self.cell.height as i32
                        && get('z') >= 0
                );
                let (at, part) = (
                    (self.cursor.0 + get('X'), self.cursor.1 + get('Y')),
                    IntRect::from_xywh(x, y, width as u32, height as u32),
                );
                self.placements.insert((get('i'), get('p')), (get('z'), at, part.unwrap()));
            }
            (Some("d"), Some("i")) => drop(self.placements.remove(&(get('i'), get('p'))).unwrap()),
            // As kitty 0.26 does it.
            (Some("d"), Some("I")) => {
                self.placements.retain(|key, _| key.0 != get('i'));
                self.images.retain(|id, _| self.placements.keys().any(|key| key.0 == *id));
            }
            _ => {
                self.upload.get_or_insert_with(|| (fields.clone(), String::new())).1.push_str(data);
                if let Some((first, data)) = self.upload.take_if(|_| get('m') == 0) {
                    self.keep(&first, &data);
                }
            }
        }
    }

    fn keep(&mut self, fields: &Fields, data: &str) {
        let packed = base64::engine::general_purpose::STANDARD.decode(data).unwrap();
        let bytes = miniz_oxide::inflate::decompress_to_vec_zlib(&packed).unwrap();
        let [id, width, height] = ['i', 's', 'v'].map(|key| number(fields, key).unwrap());
        let mut image = Pixmap::new(width as u32, height as u32).unwrap();
        assert_eq!(bytes.len(), image.data().len());
        for (pixel, colour) in image.pixels_mut().iter_mut().zip(bytes.chunks(4)) {
            *pixel = ColorU8::from_rgba(colour[0], colour[1], colour[2], colour[3]).premultiply();
        }
        assert!(self.images.insert(id, image).is_none());
    }

    fn sixel(&mut self, mut rest: &[u8]) {
        let numbers = |rest: &mut &[u8]| -> Vec<usize> {
            let length =
                rest.iter().take_while(|byte| byte.is_ascii_digit() || **byte == b';').count();
            str::from_utf8(rest.split_off(..length).unwrap())
                .unwrap()
                .split(';')
                .map(|number| number.parse().unwrap())
                .collect()
        };
        let size = numbers(&mut rest);
        assert!(size[0] <= 1000 && size[1] <= 1000);
        let (mut colours, mut colour, mut x, mut y, mut times) = (HashMap::new(), [0; 4], 0, 0, 1);
        while let Some(&byte) = rest.split_off_first() {
            match byte {
                b'#' => match numbers(&mut rest)[..] {
                    [index] => colour = colours[&index],
                    [index @ 0..255, 2, red, green, blue] => {
                        colours.insert(
                            index,
                            [red, green, blue, 100].map(|share| ((share * 255 + 50) / 100) as u8),
                        );
                    }
                    ref other => panic!("{other:?}"),
                },
                b'!' => times = numbers(&mut rest)[0],
                b'$' => x = 0,
                b'-' => (x, y) = (0, y + 6),
                _ => {
                    for row in (0..6).filter(|row| (byte - b'?') >> row & 1 == 1) {
                        assert!(x + times <= size[0] && y + row < size[1]);
                        let first = (self.cursor.1 as usize + y + row)
                            * self.sixels.width() as usize
                            + self.cursor.0 as usize
                            + x;
                        self.sixels.data_mut().as_chunks_mut().0[first..][..times].fill(colour);
                    }
                    (x, times) = (x + times, 1);
                }
            }
        }
    }

    /// What the window shows, apart from its text.
    pub fn seen(&self) -> Pixmap {
        let (mut seen, mut placements) = (self.sixels.clone(), Vec::from_iter(&self.placements));
        placements.sort_by_key(|(_, placement)| placement.0);
        for (key, &(_, at, part)) in placements {
            lay(&mut seen, at, &self.images[&key.0], part, BlendMode::SourceOver);
        }
        seen
    }
}
