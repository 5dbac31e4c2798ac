//! A terminal for tests. It draws kitty's and sixel's codes, to compare with what was painted.

use std::collections::{BTreeMap, HashMap};

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use ratatui::layout::{Position, Rect};
use tiny_skia::{BlendMode, ColorU8, FilterQuality, IntRect, Pixmap, PixmapPaint, Transform};

use super::medium::CellSize;
use super::screen::Picture;
use super::sprites::{Offset, SpritePlacement, Sprites};

/// The `key=value` pairs of one kitty command.
type Fields = HashMap<char, String>;

/// Where a part of a kitty image is showing.
struct Placement {
    depth: i32,
    corner: Offset,
    part: IntRect,
}

/// A kitty image whose last chunk has not yet come.
struct Upload {
    /// The fields of the first chunk, which describe the image.
    fields: Fields,
    base64: String,
}

/// The images that a terminal holds after it has read some codes.
pub struct Decoded {
    cell: CellSize,
    /// The corner of the cell that the cursor is in.
    cursor: Offset,
    /// The whole window, as sixel images have painted it.
    sixels: Pixmap,
    upload: Option<Upload>,
    /// The kitty images, by id.
    pub images: BTreeMap<i32, Pixmap>,
    /// The bytes of the last image that was sent with each id. Konsole keeps all of these.
    pub bytes_by_id: BTreeMap<i32, usize>,
    /// The kitty placements, by the id of the image and the number of the placement.
    placements: BTreeMap<(i32, i32), Placement>,
}

fn number(fields: &Fields, key: char) -> Option<i32> {
    fields.get(&key).map(|value| value.parse().unwrap())
}

/// Draws a part of one image onto another.
fn draw(onto: &mut Pixmap, at: Offset, image: &Pixmap, part: IntRect, blend_mode: BlendMode) {
    let paint = PixmapPaint { blend_mode, opacity: 1.0, quality: FilterQuality::Nearest };
    let cropped = image.clone_rect(part).unwrap();
    onto.draw_pixmap(at.x, at.y, cropped.as_ref(), &paint, Transform::identity(), None);
}

fn blank(window: Rect, cell: CellSize) -> Pixmap {
    let width = u32::from(window.width) * cell.width;
    let height = u32::from(window.height) * cell.height;
    Pixmap::new(width, height).unwrap()
}

/// Paints the whole window without any encoding, and leaves it blank where text stands.
pub fn painted(picture: &Picture, window: Rect) -> Pixmap {
    let cell = picture.medium.cell;
    let mut whole = blank(window, cell);
    let origin = cell.pixels(picture.scene.window, window).unwrap();
    let placements = Sprites::new(picture.medium, &picture.palette).place(&picture.scene);
    for SpritePlacement { sprite, corner, shown, .. } in placements {
        let part = shown.translate(-corner.x, -corner.y).unwrap();
        let at = Offset { x: origin.x() + shown.x(), y: origin.y() + shown.y() };
        draw(&mut whole, at, &sprite.image, part, BlendMode::SourceOver);
    }
    let mut visible = blank(window, cell);
    for &cells in &picture.visible {
        let part = cell.pixels(cells, window).unwrap();
        let at = Offset { x: part.x(), y: part.y() };
        draw(&mut visible, at, &whole, part, BlendMode::Source);
    }
    visible
}

/// Takes a list of numbers with semicolons between them from the start of some sixel data.
fn take_numbers(rest: &mut &[u8]) -> Vec<usize> {
    let length = rest.iter().take_while(|&&byte| byte.is_ascii_digit() || byte == b';').count();
    let list = str::from_utf8(rest.split_off(..length).unwrap()).unwrap();
    list.split(';').map(|number| number.parse().unwrap()).collect()
}

impl Decoded {
    pub fn new(window: Rect, cell: CellSize) -> Self {
        Self {
            cell,
            cursor: Offset::ZERO,
            sixels: blank(window, cell),
            upload: None,
            images: BTreeMap::new(),
            bytes_by_id: BTreeMap::new(),
            placements: BTreeMap::new(),
        }
    }

    /// Wipes one cell of the sixel images, as writing text there does.
    pub fn write_text(&mut self, at: Position) {
        let CellSize { width, height } = self.cell;
        let stride = self.sixels.width();
        let left = u32::from(at.x) * width;
        let top = u32::from(at.y) * height;
        for y in top..top + height {
            let first_byte = 4 * (y * stride + left) as usize;
            self.sixels.data_mut()[first_byte..][..4 * width as usize].fill(0);
        }
    }

    /// Carries out some codes. It panics at any that the encoders should not have sent.
    pub fn take(&mut self, codes: &str) {
        for code in codes.split('\x1b').filter(|code| !["", "\\"].contains(code)) {
            if let Some(command) = code.strip_prefix("_G") {
                self.run_kitty_command(command);
            } else if let Some(image) = code.strip_prefix("P0;1;0q\"1;1;") {
                self.draw_sixel(image.as_bytes());
            } else {
                self.move_cursor(code);
            }
        }
    }

    fn move_cursor(&mut self, code: &str) {
        let position = code.strip_prefix('[').unwrap().strip_suffix('H').unwrap();
        let (row, column) = position.split_once(';').unwrap();
        let pixels = |cell: &str, size: u32| (cell.parse::<i32>().unwrap() - 1) * size as i32;
        self.cursor =
            Offset { x: pixels(column, self.cell.width), y: pixels(row, self.cell.height) };
    }

    fn run_kitty_command(&mut self, command: &str) {
        let (fields, data) = command.split_once(';').unwrap_or((command, ""));
        let fields: Fields = fields
            .split(',')
            .map(|field| (field.as_bytes()[0].into(), field[2..].into()))
            .collect();
        assert!(data.len() <= 4096);
        assert_eq!(fields[&'q'], "2");
        let get = |key| number(&fields, key).unwrap();
        let action = fields.get(&'a').map(String::as_str);
        let deletion = fields.get(&'d').map(String::as_str);
        match (action, deletion) {
            (Some("p"), _) => self.place(&fields),
            (Some("d"), Some("i")) => {
                let removed = self.placements.remove(&(get('i'), get('p')));
                assert!(removed.is_some());
            }
            (Some("d"), Some("I")) => self.free(get('i')),
            _ => self.receive_chunk(&fields, data),
        }
    }

    fn place(&mut self, fields: &Fields) {
        let get = |key| number(fields, key).unwrap();
        assert!(get('X') < self.cell.width as i32);
        assert!(get('Y') < self.cell.height as i32);
        assert!(get('z') >= 0);
        let image = &self.images[&get('i')];
        let left = number(fields, 'x').unwrap_or(0);
        let top = number(fields, 'y').unwrap_or(0);
        let width = number(fields, 'w').unwrap_or(image.width() as i32);
        let height = number(fields, 'h').unwrap_or(image.height() as i32);
        let part = IntRect::from_xywh(left, top, width as u32, height as u32).unwrap();
        let corner = Offset { x: self.cursor.x + get('X'), y: self.cursor.y + get('Y') };
        self.placements.insert((get('i'), get('p')), Placement { depth: get('z'), corner, part });
    }

    /// Frees an image, and with it every other that is not on the screen, as kitty 0.26 does.
    fn free(&mut self, freed: i32) {
        self.placements.retain(|&(id, _), _| id != freed);
        self.images.retain(|id, _| self.placements.keys().any(|(placed, _)| placed == id));
    }

    fn receive_chunk(&mut self, fields: &Fields, data: &str) {
        let mut upload = match self.upload.take() {
            Some(upload) => upload,
            None => Upload { fields: fields.clone(), base64: String::new() },
        };
        upload.base64.push_str(data);
        let is_last = number(fields, 'm').unwrap() == 0;
        if is_last {
            self.keep(&upload);
        } else {
            self.upload = Some(upload);
        }
    }

    fn keep(&mut self, upload: &Upload) {
        let packed = STANDARD.decode(&upload.base64).unwrap();
        let bytes = miniz_oxide::inflate::decompress_to_vec_zlib(&packed).unwrap();
        let get = |key| number(&upload.fields, key).unwrap();
        let mut image = Pixmap::new(get('s') as u32, get('v') as u32).unwrap();
        assert_eq!(bytes.len(), image.data().len());
        for (pixel, colour) in image.pixels_mut().iter_mut().zip(bytes.chunks(4)) {
            *pixel = ColorU8::from_rgba(colour[0], colour[1], colour[2], colour[3]).premultiply();
        }
        self.bytes_by_id.insert(get('i'), bytes.len());
        let replaced = self.images.insert(get('i'), image);
        assert!(replaced.is_none());
    }

    fn draw_sixel(&mut self, mut rest: &[u8]) {
        let size = take_numbers(&mut rest);
        let width = size[0];
        let height = size[1];
        assert!(width <= 1000);
        assert!(height <= 1000);
        let mut colours = HashMap::new();
        let mut colour = [0; 4];
        let mut x = 0;
        let mut y = 0;
        let mut times = 1;
        while let Some(&byte) = rest.split_off_first() {
            match byte {
                b'#' => match take_numbers(&mut rest)[..] {
                    [index] => colour = colours[&index],
                    [index @ 0..255, 2, red, green, blue] => {
                        let level = |percent: usize| ((percent * 255 + 50) / 100) as u8;
                        colours.insert(index, [red, green, blue, 100].map(level));
                    }
                    ref other => panic!("{other:?}"),
                },
                b'!' => times = take_numbers(&mut rest)[0],
                b'$' => x = 0,
                b'-' => {
                    x = 0;
                    y += 6;
                }
                _ => {
                    let bits = byte - b'?';
                    for row in (0..6).filter(|row| (bits >> row) & 1 == 1) {
                        assert!(x + times <= width);
                        assert!(y + row < height);
                        self.fill_run(x, y + row, times, colour);
                    }
                    x += times;
                    times = 1;
                }
            }
        }
    }

    /// Colours some pixels of one row. `x` and `y` are counted from the cursor.
    fn fill_run(&mut self, x: usize, y: usize, length: usize, colour: [u8; 4]) {
        let row = self.cursor.y as usize + y;
        let column = self.cursor.x as usize + x;
        let first = row * self.sixels.width() as usize + column;
        let (pixels, _) = self.sixels.data_mut().as_chunks_mut();
        pixels[first..][..length].fill(colour);
    }

    /// Returns what the window shows, apart from its text.
    pub fn seen(&self) -> Pixmap {
        let mut seen = self.sixels.clone();
        let mut placements: Vec<_> = self.placements.iter().collect();
        placements.sort_by_key(|(_, placement)| placement.depth);
        for ((id, _), placement) in placements {
            let image = &self.images[id];
            draw(&mut seen, placement.corner, image, placement.part, BlendMode::SourceOver);
        }
        seen
    }
}
