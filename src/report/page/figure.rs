//! Bar charts as one SVG file: a panel for each game, and in it a bar for each agent.

use harnesser_base::Estimate;
use harnesser_base::text::{excerpt, printable};
use itertools::Itertools;
use minijinja::{Value, context};

use super::TEMPLATES;

/// Okabe and Ito's, which the colour-blind can tell apart.
const COLOURS: [&str; 6] = ["#0072b2", "#009e73", "#d55e00", "#cc79a7", "#e69f00", "#56b4e9"];
const GREY: &str = "#a0a0a0";
const MOST_ACROSS: usize = 5;
const TITLE_CHARACTERS: usize = 19;
const LABEL_CHARACTERS: usize = 60;

// Lengths, in pixels.
const MARGIN: usize = 12;
const CHARACTER: usize = 7;
const PANEL: usize = 156;
const AXIS: usize = 100;
const BAR: usize = 20;
const HEADING: usize = 24;

pub struct Figure {
    pub panels: Vec<String>,
    pub series: Vec<Series>,
    pub charts: Vec<Chart>,
}

pub struct Series {
    pub name: String,
    /// Whether it is drawn in grey.
    pub is_baseline: bool,
}

/// One measure from 0 to 1.
pub struct Chart {
    pub title: &'static str,
    pub is_percent: bool,
    /// By panel, and then by series.
    pub bars: Vec<Vec<Option<Estimate>>>,
}

impl Figure {
    /// A whole file, with no script, style sheet or font of its own.
    pub fn to_svg(&self) -> String {
        let labels = self.series.iter().map(|it| label(&it.name, LABEL_CHARACTERS)).collect_vec();
        let longest = labels.iter().map(|it| it.chars().count()).max().unwrap_or(0);
        let (left, depth) = (2 * MARGIN + CHARACTER * longest, BAR * self.series.len());
        let bands = self.panels.len().div_ceil(MOST_ACROSS).max(1);
        let across = self.panels.len().div_ceil(bands).max(1);
        let band_height = depth + 2 * HEADING;
        let chart_height = HEADING + bands * band_height;

        let chart = |(at, chart): (usize, &Chart)| {
            let panel = |(at, (name, bars)): (usize, (&String, &Vec<_>))| {
                context! {
                    x => left + PANEL * (at % across),
                    y => 2 * HEADING + band_height * (at / across),
                    is_first => at % across == 0,
                    title => label(name, TITLE_CHARACTERS),
                    name => label(name, usize::MAX),
                    bars => self.bars(bars, chart.is_percent),
                }
            };
            let ticks = if chart.is_percent { ["0", "50", "100%"] } else { ["0", "0.5", "1"] };
            let panels = self.panels.iter().zip(&chart.bars).enumerate().map(panel).collect_vec();
            context! { y => MARGIN / 2 + chart_height * at, title => chart.title, ticks, panels }
        };
        let values = context! {
            width => (left + PANEL * across).max(2 * PANEL),
            height => MARGIN + chart_height * self.charts.len(),
            charts => self.charts.iter().enumerate().map(chart).collect_vec(),
            margin => MARGIN,
            axis => AXIS,
            pitch => BAR,
            depth,
            labels,
        };
        TEMPLATES.get_template("figure.xml").and_then(|it| it.render(values)).expect("it is valid")
    }

    fn bars(&self, values: &[Option<Estimate>], is_percent: bool) -> Vec<Value> {
        let place = |value: f64| format!("{:.1}", value * AXIS as f64);
        let mut colours = COLOURS.into_iter().cycle();
        let bar = |(series, value): (&Series, &Option<Estimate>)| {
            let colour = if series.is_baseline { Some(GREY) } else { colours.next() };
            let Some(Estimate { mean, low, high }) = *value else { return context! {} };
            let text = match is_percent {
                // Rounded down, so that 100% means all.
                true => format!("{}%", (100.0 * mean + 1e-9).floor()),
                false => format!("{mean:.2}"),
            };
            context! { colour, text, length => place(mean), low => low.map(place), high => high.map(place) }
        };
        self.series.iter().zip(values).map(bar).collect()
    }
}

/// XML has no way to write the last two code points of the first plane.
fn label(text: &str, characters: usize) -> String {
    excerpt(&printable(text), characters).replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}")
}
