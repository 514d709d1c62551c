//! Has the play-tester play each of the gallery's games and the classics. For each that can be won,
//! prints a line for check.js: its name, the verdict, the seconds and ticks until then, and the findings.

#[cfg(not(target_arch = "wasm32"))]
#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../../tests/common/html.rs"]
mod html;

#[cfg(target_arch = "wasm32")]
fn main() {}

#[cfg(not(target_arch = "wasm32"))]
fn main() -> Result<(), Box<dyn std::error::Error>> {
    use taco_game::check::Verdict;
    use taco_game::scene::TileMap;

    /// A browser takes about twice as long, and has 10 s.
    const SECONDS: f64 = 5.0;

    for folder in ["www/games", "tests/common/classics"] {
        let mut paths = std::fs::read_dir(folder)?
            .map(|it| Ok(it?.path()))
            .collect::<std::io::Result<Vec<_>>>()?;
        paths.retain(|path| path.extension().is_some_and(|it| it == "html"));
        paths.sort();
        for path in paths {
            let mut options = html::options(&std::fs::read_to_string(&path)?);
            if path.with_extension("tmx").exists() {
                options = options.map(TileMap::open(path.with_extension("tmx"), "")?);
            }
            let (start, mut seconds, mut ticks) = (std::time::Instant::now(), 0.0, 0);
            let mut is_won = false;
            let report = taco_game::check(options, |progress| {
                let now = start.elapsed().as_secs_f64();
                if !std::mem::replace(&mut is_won, progress.is_won) {
                    (seconds, ticks) = (now, progress.ticks);
                }
                now < SECONDS
            })?;
            if report.verdict != Verdict::Endless {
                let name = path.file_stem().unwrap_or_default().display();
                let (verdict, findings) = (report.verdict.name(), report.findings.len());
                println!("{name} {verdict} {seconds} {ticks} {findings}");
            }
        }
    }
    Ok(())
}
