"""Two groups, and their difference."""

from collections.abc import Iterable, Sequence

from bayesapp.compute.distributions.base import Distribution
from bayesapp.compute.distributions.families import Normal, StudentT
from bayesapp.compute.fit import Fit
from bayesapp.compute.parameters import spell
from bayesapp.reading.groups import TwoSamples
from bayesapp.report.digits import chance_above, decimals, ends, mean_and_sd, percent, significant
from bayesapp.report.html import big_numbers, table


def difference_headline(gap: Distribution, level: float) -> str:
    places = decimals(gap) + 1
    mean, sd = mean_and_sd(gap, places)
    return big_numbers(
        {
            "Mean difference": mean,
            "SD": sd,
            f"{percent(level)} credible interval": ends(gap.interval(level), places - 1),
        }
    )


def above_sentence(names: Sequence[str], gap: Distribution, above: float) -> str:
    # Only a Normal's far tail has its digits.
    tiny = isinstance(gap, Normal) and 0 < gap.sf(above) < 1e-4
    probability = significant(gap.sf(above)) if tiny else chance_above(gap, above)
    return (
        f"The probability that the mean of {names[0]} less that of "
        f"{names[1]} is above {spell(above)} is {probability}."
    )


def frequentist_name(sampling: Distribution) -> str:
    return "Welch's interval" if isinstance(sampling, StudentT) else "The z interval"


def frequentist_sentence(sampling: Distribution, gap: Distribution, level: float) -> str:
    df = f", with {significant(sampling.df)} degrees of freedom," if isinstance(sampling, StudentT) else ""
    return (
        f"{frequentist_name(sampling)}{df} is {ends(sampling.interval(level), decimals(gap))}. "
        "It makes no use of the priors."
    )


def groups_table(fits: Iterable[tuple[str, Fit]], level: float) -> str:
    rows = [
        [
            name,
            *mean_and_sd(fit.posterior, places := decimals(fit.posterior)),
            ends(fit.posterior.interval(level), places),
        ]
        for name, fit in fits
    ]
    return table(["Posterior", "Mean", "SD", f"{percent(level)} interval"], rows)


def reading_notes(read: TwoSamples) -> list[str]:
    notes = [
        " ".join(
            [
                f"{name}: {sample.n:,} values"
                + (f", and {sample.left_out.missing:,} missing." if sample.left_out.missing else "."),
                *filter(None, [sample.left_out.warning]),
                *sample.notes,
            ]
        )
        for name, sample in zip(read.names, read.samples, strict=True)
    ]
    return notes + [f"Rows with no label, which are left out: {read.unlabelled:,}."] * bool(read.unlabelled)
