// Calls a Rust function; gauntlet_protocol.h has the protocol. The judge appends this file to the
// solution, and puts the function's path in place of the name in capitals.
fn main() {
    gauntlet_driver::serve(|grid, health| GAUNTLET_FUNCTION(grid, health));
}

mod gauntlet_driver {
    use std::any::{type_name, Any};
    use std::fs::File;
    use std::io::{BufReader, BufWriter, Read, Result, Write};
    use std::os::unix::io::FromRawFd;

    pub fn serve<Answer: Any>(call: impl Fn(Vec<Vec<i32>>, i32) -> Answer) {
        // SAFETY: the judge opens these two for the driver alone.
        let (cases, answers) = unsafe { (File::from_raw_fd(3), File::from_raw_fd(4)) };
        let _ended = converse(call, BufReader::new(cases), BufWriter::new(answers));
    }

    fn converse<Answer: Any>(
        call: impl Fn(Vec<Vec<i32>>, i32) -> Answer,
        mut cases: impl Read,
        mut answers: impl Write,
    ) -> Result<()> {
        writeln!(answers, "ready")?;
        answers.flush()?;
        let mut bytes = [0u8; 256];
        loop {
            cases.read_exact(&mut bytes[..1])?;
            if bytes[0] == 0 {
                std::io::stdout().flush()?;
                answers.flush()?;
                continue;
            }
            cases.read_exact(&mut bytes[1..3])?;
            let (rows, columns, health) = (bytes[0], usize::from(bytes[1]), bytes[2]);
            let mut grid = Vec::with_capacity(rows.into());
            for _ in 0..rows {
                cases.read_exact(&mut bytes[..columns])?;
                grid.push(bytes[..columns].iter().map(|&cell| cell.into()).collect());
            }
            let answer = call(grid, health.into());
            match (&answer as &dyn Any).downcast_ref::<bool>() {
                Some(truth) => writeln!(answers, "{}", truth)?,
                None => writeln!(answers, "!a value of type {}", type_name::<Answer>())?,
            }
        }
    }
}
