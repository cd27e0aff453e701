//! A page's tables, trends and lists as HTML.

use hangmind_app::pages::{Cell, Detail, Shade, Table, TableRow, Trend, percentages};
use hangmind_app::{Lang, t};
use maud::{Markup, html};

use super::{help, practice};

/// Makes a control that opens the row with an id, out of the row's name.
pub(super) type Opener<'a> = &'a dyn Fn(&str, Markup) -> Markup;

pub(super) fn draw(detail: &Detail, opener: Opener, lang: Lang) -> Markup {
    match detail {
        Detail::Text(text) => help::paragraphs(text),
        Detail::Table(it) if it.title.is_empty() => table(it, opener, lang),
        Detail::Table(it) => html! {
            section.handout[it.full_rows().any(|row| row.cells.contains(&Cell::Blank))] {
                h2 { (it.title) }
                p.about { (it.remark) }
                @if !it.rows.is_empty() {
                    div.table tabindex="0" role="region" aria-label=(it.title) { (table(it, opener, lang)) }
                }
            }
        },
        Detail::Trend(it) => trend(it, lang),
        // Their pages draw them.
        Detail::Exercise(_) | Detail::WayToCome(_) | Detail::Score(_) | Detail::Scorecard(_) => {
            html! {}
        }
        Detail::List { title, lines } => html! {
            h2 { bdi { (title) } }
            ul.details tabindex="0" aria-label=(title) { @for line in lines { li { (line) } } }
        },
    }
}

fn table(table: &Table, opener: Opener, lang: Lang) -> Markup {
    // A head as short as a weekday's needs no turning.
    let has_ticks = |column: usize| {
        table.heads[column].chars().count() > 3
            && table.full_rows().any(|row| matches!(row.cells[column], Cell::Grade(_)))
    };
    html! {
        table {
            thead { tr {
                @for (column, head) in table.heads.iter().enumerate() {
                    th.figure[!table.is_text(column)].tick[has_ticks(column)] scope="col" { bdi { (head) } }
                }
            } }
            tbody translate="no" { @for it in &table.rows { (row(it, table.heads.len(), opener, lang)) } }
        }
    }
}

fn row(row: &TableRow, columns: usize, opener: Opener, lang: Lang) -> Markup {
    let Some((first, others)) = row.cells.split_first() else { return html! {} };
    let name = first.shown();
    let label = html! { bdi { (name) } };
    html! {
        tr.total[row.is_total] {
            th scope="row" colspan=[Some(columns).filter(|_| row.cells.len() < columns)] {
                @match &row.id {
                    Some(id) => (opener(id, label)),
                    None => (label),
                }
            }
            @for it in others { (cell(it, &name, lang)) }
        }
    }
}

/// `name` is that of its row.
fn cell(cell: &Cell, name: &str, lang: Lang) -> Markup {
    let class = match cell.shade() {
        Some(Shade::Poor) => "figure poor",
        Some(Shade::Fair) => "figure fair",
        Some(Shade::Good) => "figure fine",
        None => "figure",
    };
    html! {
        @match cell {
            Cell::Text(text) => td { bdi { (text) } },
            Cell::Grade(_) => td class=(class) {
                b role="img" aria-label=(cell.spoken(lang)) { (cell.shown()) }
            },
            Cell::Growth(growth) => td.figure { (practice::growth(*growth, lang)) },
            Cell::Blank => td.blank {},
            Cell::Trend(marks) => td.figure { (chart(name, marks, &[])) },
            _ => td class=(class) { (cell.shown()) },
        }
    }
}

fn trend(Trend { title, marks, of_class }: &Trend, lang: Lang) -> Markup {
    html! {
        section.trend {
            h2 { (title) }
            @if !of_class.is_empty() { p.about { (t!(lang, "report-chart-key")) } }
            (chart(title, marks, of_class))
        }
    }
}

fn chart(name: &str, marks: &[Option<u8>], of_class: &[Option<u8>]) -> Markup {
    let line = points(marks);
    html! {
        svg.chart viewBox="-4 -4 158 48" role="img" aria-label={ (name) ": " (percentages(marks)) } {
            path.grid d="M0 0h150M0 20h150M0 40h150" {}
            @if !of_class.is_empty() { polyline.class points=(written(&points(of_class))) {} }
            polyline points=(written(&line)) {}
            path.dots d=(String::from_iter(line.iter().map(|(x, y)| format!("M{x} {y}h0")))) {}
        }
    }
}

/// In a chart of 150 by 40.
fn points(marks: &[Option<u8>]) -> Vec<(usize, usize)> {
    let gaps = marks.len().saturating_sub(1).max(1);
    let point = |(index, mark): (usize, &Option<u8>)| {
        Some((index * 150 / gaps, 40 - usize::from((*mark)?) * 40 / 100))
    };
    marks.iter().enumerate().filter_map(point).collect()
}

fn written(points: &[(usize, usize)]) -> String {
    points.iter().map(|(x, y)| format!("{x},{y} ")).collect()
}
