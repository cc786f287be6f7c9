//! The chart of docs/performance.md: each codec's time over that of hand-written code.

use anyhow::Result;
use plotters::coord::Shift;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};
use wire_benches::Timings;
use wire_benches::codecs::{Contender, Operation, Row, Workload};

type Area<'a> = DrawingArea<SVGBackend<'a>, Shift>;

const SIZE: (u32, u32) = (920, 500);
const FONT: (&str, u32) = ("sans-serif", 17);
const LABEL_WIDTH: u32 = 105;
const INK: RGBColor = RGBColor(0x24, 0x29, 0x2F);
const GRID: RGBColor = RGBColor(0xD0, 0xD7, 0xDE);
const BAND: RGBColor = RGBColor(0xF3, 0xF5, 0xF7);

/// Okabe and Ito's colours, which colour-blind readers can tell apart.
const SERIES: [(Contender, RGBColor); 6] = [
    (Contender::Wire, RGBColor(0x00, 0x72, 0xB2)),
    (Contender::Bitter, RGBColor(0x00, 0x9E, 0x73)),
    (Contender::BitstreamIo, RGBColor(0xE6, 0x9F, 0x00)),
    (Contender::Binrw, RGBColor(0x55, 0x55, 0x55)),
    (Contender::BinProto, RGBColor(0xCC, 0x79, 0xA7)),
    (Contender::Deku, RGBColor(0xD5, 0x5E, 0x00)),
];

pub fn draw(timings: &Timings) -> Result<String> {
    let mut svg = String::new();
    {
        let page = SVGBackend::with_string(&mut svg, SIZE).into_drawing_area();
        page.fill(&WHITE)?;
        let (head, body) = page.split_vertically(70);
        draw_head(&head)?;
        let (labels, panels) = body.split_horizontally(LABEL_WIDTH);
        for (area, operation) in panels.split_evenly((1, 2)).iter().zip(Operation::ALL) {
            draw_panel(
                area,
                timings,
                operation,
                (operation == Operation::Decode).then_some(&labels),
            )?;
        }
        page.present()?;
    }
    Ok(svg)
}

fn text(anchor: HPos) -> TextStyle<'static> {
    FONT.into_font().color(&INK).pos(Pos::new(anchor, VPos::Center))
}

fn dot_radius(contender: Contender) -> u32 {
    if contender == Contender::Wire { 6 } else { 4 }
}

fn draw_head(area: &Area<'_>) -> Result<()> {
    let title = "Time a message, as a multiple of hand-written code's. Further left is faster.";
    area.draw_text(title, &text(HPos::Left), (LABEL_WIDTH as i32 + 10, 20))?;
    for ((contender, colour), x) in SERIES.into_iter().zip((LABEL_WIDTH as i32 + 16..).step_by(125))
    {
        area.draw(&Circle::new((x, 50), dot_radius(contender), colour.filled()))?;
        area.draw_text(&contender.to_string(), &text(HPos::Left), (x + 12, 50))?;
    }
    Ok(())
}

/// A band for each workload, with a lane for each contender so that no dot hides another.
fn draw_panel(
    area: &Area<'_>,
    timings: &Timings,
    operation: Operation,
    labels: Option<&Area<'_>>,
) -> Result<()> {
    let ratios = Row::all(timings)
        .flat_map(|row| SERIES.map(|(contender, _)| row.ratio(contender, Contender::ByHand)))
        .flatten();
    let (least, most) = ratios.fold((1.0, 1.0), |(least, most), it| (it.min(least), it.max(most)));
    let (left, right) = (least / 1.5, most * 1.5);
    let bands = Workload::ALL.len() as f64;
    let mut chart = ChartBuilder::on(area)
        .caption(operation.to_string(), FONT.into_font().style(FontStyle::Bold).color(&INK))
        .margin(10)
        .margin_bottom(32)
        .build_cartesian_2d((left..right).log_scale(), bands..0.0)?;
    let origin = area.get_base_pixel();

    for band in (0..Workload::ALL.len()).step_by(2).map(|band| band as f64) {
        chart.draw_series([Rectangle::new([(left, band), (right, band + 1.0)], BAND.filled())])?;
    }
    for tick in (0..).map(|power| 10f64.powi(power)).take_while(|&tick| tick < right) {
        let colour = if tick == 1.0 { INK } else { GRID };
        chart.draw_series([PathElement::new([(tick, 0.0), (tick, bands)], colour)])?;
        let (x, y) = chart.backend_coord(&(tick, bands));
        area.draw_text(
            &format!("{tick}×"),
            &text(HPos::Center),
            (x - origin.0, y - origin.1 + 15),
        )?;
    }
    for (band, row) in Row::all(timings).filter(|row| row.operation == operation).enumerate() {
        for (lane, (contender, colour)) in SERIES.into_iter().enumerate() {
            let y = band as f64 + (lane + 2) as f64 / (SERIES.len() + 3) as f64;
            let dot = |ratio| Circle::new((ratio, y), dot_radius(contender), colour.filled());
            chart.draw_series(row.ratio(contender, Contender::ByHand).map(dot))?;
        }
        if let Some(labels) = labels {
            let (_, y) = chart.backend_coord(&(left, band as f64 + 0.5));
            labels.draw_text(row.workload.title(), &text(HPos::Left), (14, y - origin.1))?;
        }
    }
    Ok(())
}
