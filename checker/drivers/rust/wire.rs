//! The driver's end of the wire (checker/spec/wire.hpp), as a crate that is compiled once.
use std::any::type_name;
use std::collections::VecDeque;
use std::fs::File;
use std::io::{BufReader, Read, Result, Write};
use std::os::unix::io::FromRawFd;

// A type is one of these, plus LIST for each list around it.
const NOTHING: u32 = 0;
const BOOLEAN: u32 = 1;
const INTEGER: u32 = 2;
const REAL: u32 = 3;
const CHARACTER: u32 = 4;
const STRING: u32 = 5;
pub const LINKED_LIST: u32 = 6;
pub const TREE: u32 = 7;
pub const LIST: u32 = 16;

const OTHER_TYPE: u8 = 1;
const CYCLE: u8 = 2;

#[derive(Default)]
pub struct Wire {
    case: Vec<u8>,
    at: usize,
    answers: Vec<u8>,
    /// The first in a case takes the place of its answer.
    refusal: Option<(u8, String)>,
}

/// A type that an argument may have.
pub trait Argument: Sized {
    fn read(wire: &mut Wire, kind: u32) -> Self;
    fn from_integer(_integer: i64) -> Self {
        panic!("the function does not take the problem's arguments")
    }
}

/// A type that a result may have. `write` is false if that is not the wanted one.
pub trait Answer {
    fn write(&self, wire: &mut Wire, kind: u32) -> bool;
}

impl Wire {
    #[inline]
    fn take(&mut self, size: usize) -> &[u8] {
        self.at += size;
        &self.case[self.at - size..self.at]
    }

    #[inline]
    pub fn integer(&mut self, width: usize) -> i64 {
        let mut bytes = [0; 8];
        bytes[8 - width..].copy_from_slice(self.take(width));
        i64::from_le_bytes(bytes) >> (64 - 8 * width)
    }

    #[inline]
    pub fn count(&mut self) -> usize {
        self.integer(4) as usize
    }

    pub fn put(&mut self, bytes: &[u8]) -> bool {
        self.answers.extend_from_slice(bytes);
        true
    }

    pub fn put_count(&mut self, count: usize) {
        self.put(&(count as u32).to_le_bytes());
    }

    /// How many calls follow, which the answer repeats.
    pub fn calls(&mut self) -> usize {
        let count = self.count();
        self.put_count(count);
        count
    }

    /// A method's position, which the answer repeats.
    pub fn method(&mut self) -> u8 {
        let position = self.take(1)[0];
        self.put(&[position]);
        position
    }

    pub fn read<T: Argument>(&mut self, kind: u32) -> T {
        T::read(self, kind)
    }

    pub fn write<T: Answer>(&mut self, result: &T, kind: u32) {
        if kind != NOTHING && !result.write(self, kind) {
            self.refuse_type(type_name::<T>());
        }
    }

    fn refuse_type(&mut self, name: &str) {
        let text = format!("a value of type {:.84}", name);
        self.refusal.get_or_insert((OTHER_TYPE, text));
    }

    pub fn refuse_cycle(&mut self) {
        self.refusal.get_or_insert((CYCLE, String::new()));
    }

    fn answer_in_frame(&mut self, answer: fn(&mut Wire)) {
        let start = self.answers.len();
        self.put(&[0; 5]);
        self.at = 0;
        answer(self);
        if let Some((status, text)) = self.refusal.take() {
            self.answers.truncate(start + 4);
            self.put(&[status]);
            self.put(text.as_bytes());
        }
        let length = (self.answers.len() - start - 4) as u32;
        self.answers[start..start + 4].copy_from_slice(&length.to_le_bytes());
    }
}

fn converse(answer: fn(&mut Wire), mut cases: impl Read, mut answers: File) -> Result<()> {
    let mut wire = Wire::default();
    let mut bytes = [0; 4];
    answers.write_all(&bytes)?;
    loop {
        cases.read_exact(&mut bytes)?;
        let length = u32::from_le_bytes(bytes);
        if length != u32::MAX {
            wire.case.resize(length as usize, 0);
            cases.read_exact(&mut wire.case)?;
            wire.answer_in_frame(answer);
        }
        if length == u32::MAX || wire.answers.len() > 1 << 16 {
            std::io::stdout().flush()?;
            answers.write_all(&wire.answers)?;
            wire.answers.clear();
        }
    }
}

/// Has `answer` read each case and write its answer.
pub fn serve(answer: fn(&mut Wire)) {
    // SAFETY: the judge opens these two for the driver alone.
    let (cases, answers) = unsafe { (File::from_raw_fd(3), File::from_raw_fd(4)) };
    let _ended = converse(answer, BufReader::with_capacity(1 << 16, cases), answers);
}

macro_rules! numbers {
    ($kind:expr, $($number:ty),*) => {$(
        impl Argument for $number {
            #[inline]
            fn read(wire: &mut Wire, kind: u32) -> Self {
                match kind {
                    REAL => f64::from_bits(wire.integer(8) as u64) as Self,
                    INTEGER => wire.integer(8) as Self,
                    _ => char::read(wire, kind) as u32 as Self,
                }
            }
            #[inline]
            fn from_integer(integer: i64) -> Self {
                integer as Self
            }
        }

        impl Answer for $number {
            fn write(&self, wire: &mut Wire, kind: u32) -> bool {
                match kind {
                    REAL => wire.put(&(*self as f64).to_le_bytes()),
                    _ => kind == $kind && wire.put(&(*self as i64).to_le_bytes()),
                }
            }
        }
    )*};
}
numbers!(INTEGER, i8, i16, i32, i64, i128, isize, u8, u16, u32, u64, usize);
numbers!(REAL, f32, f64);

impl Argument for bool {
    fn read(wire: &mut Wire, _: u32) -> Self {
        wire.take(1)[0] != 0
    }
}

impl Answer for bool {
    fn write(&self, wire: &mut Wire, kind: u32) -> bool {
        kind == BOOLEAN && wire.put(&[u8::from(*self)])
    }
}

impl Argument for String {
    fn read(wire: &mut Wire, kind: u32) -> Self {
        let size = if kind == STRING { wire.count() } else { 1 };
        String::from_utf8_lossy(wire.take(size)).into_owned()
    }
}

impl Answer for &str {
    fn write(&self, wire: &mut Wire, kind: u32) -> bool {
        if kind == STRING {
            wire.put_count(self.len());
        }
        (kind == STRING || (kind == CHARACTER && self.len() == 1)) && wire.put(self.as_bytes())
    }
}

impl Answer for String {
    fn write(&self, wire: &mut Wire, kind: u32) -> bool {
        self.as_str().write(wire, kind)
    }
}

impl Argument for char {
    fn read(wire: &mut Wire, kind: u32) -> Self {
        let size = if kind == STRING { wire.count() } else { 1 };
        wire.take(size).first().map_or('\0', |&byte| byte.into())
    }
}

impl Answer for char {
    fn write(&self, wire: &mut Wire, kind: u32) -> bool {
        (&*self.encode_utf8(&mut [0; 4])).write(wire, kind)
    }
}

impl Answer for () {
    fn write(&self, _: &mut Wire, _: u32) -> bool {
        false
    }
}

impl<T: Argument> Argument for Vec<T> {
    fn read(wire: &mut Wire, kind: u32) -> Self {
        let count = wire.count();
        if kind != LIST + INTEGER {
            return (0..count).map(|_| T::read(wire, kind - LIST)).collect();
        }
        let width = usize::from(wire.take(1)[0]);
        if width == 1 {
            let widen = |&byte: &u8| T::from_integer((byte as i8).into());
            return wire.take(count).iter().map(widen).collect();
        }
        let mut items = Vec::with_capacity(count);
        for _ in 0..count {
            items.push(T::from_integer(wire.integer(width)));
        }
        items
    }
}

macro_rules! lists {
    ($($list:ident),*) => {$(
        impl<T: Answer> Answer for $list<T> {
            fn write(&self, wire: &mut Wire, kind: u32) -> bool {
                wire.put_count(self.len());
                if kind == LIST + INTEGER {
                    wire.put(&[8]);
                }
                kind >= LIST && self.iter().all(|item| item.write(wire, kind - LIST))
            }
        }
    )*};
}
lists!(Vec, VecDeque);

pub mod nodes;
