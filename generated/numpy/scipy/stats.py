# Written by formgen. Change the spec and build again, rather than editing this file.
"""Probability distributions with the interface of scipy.stats, and with gradients in every real parameter.

Call a method with the parameters, as in norm.logpdf(x, loc=0, scale=2), or freeze them first, as in
norm(0, 2).logpdf(x). Outside the support a density is 0 and its logarithm -inf. Invalid parameters give NaN.
"""

from typing import TYPE_CHECKING

from ... import _runtime as rt

if TYPE_CHECKING:
    from ._stats._bernoulli_logpmf import _bernoulli_logpmf as _bernoulli_logpmf
    from ._stats._bernoulli_pmf import _bernoulli_pmf as _bernoulli_pmf
    from ._stats._beta_logpdf import _beta_logpdf as _beta_logpdf
    from ._stats._beta_pdf import _beta_pdf as _beta_pdf
    from ._stats._binom_logpmf import _binom_logpmf as _binom_logpmf
    from ._stats._binom_pmf import _binom_pmf as _binom_pmf
    from ._stats._cauchy_cdf import _cauchy_cdf as _cauchy_cdf
    from ._stats._cauchy_logcdf import _cauchy_logcdf as _cauchy_logcdf
    from ._stats._cauchy_logpdf import _cauchy_logpdf as _cauchy_logpdf
    from ._stats._cauchy_logsf import _cauchy_logsf as _cauchy_logsf
    from ._stats._cauchy_pdf import _cauchy_pdf as _cauchy_pdf
    from ._stats._cauchy_sf import _cauchy_sf as _cauchy_sf
    from ._stats._chi2_logpdf import _chi2_logpdf as _chi2_logpdf
    from ._stats._chi2_pdf import _chi2_pdf as _chi2_pdf
    from ._stats._expon_cdf import _expon_cdf as _expon_cdf
    from ._stats._expon_logcdf import _expon_logcdf as _expon_logcdf
    from ._stats._expon_logpdf import _expon_logpdf as _expon_logpdf
    from ._stats._expon_logsf import _expon_logsf as _expon_logsf
    from ._stats._expon_pdf import _expon_pdf as _expon_pdf
    from ._stats._expon_sf import _expon_sf as _expon_sf
    from ._stats._gamma_logpdf import _gamma_logpdf as _gamma_logpdf
    from ._stats._gamma_pdf import _gamma_pdf as _gamma_pdf
    from ._stats._gumbel_r_cdf import _gumbel_r_cdf as _gumbel_r_cdf
    from ._stats._gumbel_r_logcdf import _gumbel_r_logcdf as _gumbel_r_logcdf
    from ._stats._gumbel_r_logpdf import _gumbel_r_logpdf as _gumbel_r_logpdf
    from ._stats._gumbel_r_logsf import _gumbel_r_logsf as _gumbel_r_logsf
    from ._stats._gumbel_r_pdf import _gumbel_r_pdf as _gumbel_r_pdf
    from ._stats._gumbel_r_sf import _gumbel_r_sf as _gumbel_r_sf
    from ._stats._laplace_cdf import _laplace_cdf as _laplace_cdf
    from ._stats._laplace_logcdf import _laplace_logcdf as _laplace_logcdf
    from ._stats._laplace_logpdf import _laplace_logpdf as _laplace_logpdf
    from ._stats._laplace_logsf import _laplace_logsf as _laplace_logsf
    from ._stats._laplace_pdf import _laplace_pdf as _laplace_pdf
    from ._stats._laplace_sf import _laplace_sf as _laplace_sf
    from ._stats._logistic_cdf import _logistic_cdf as _logistic_cdf
    from ._stats._logistic_logcdf import _logistic_logcdf as _logistic_logcdf
    from ._stats._logistic_logpdf import _logistic_logpdf as _logistic_logpdf
    from ._stats._logistic_logsf import _logistic_logsf as _logistic_logsf
    from ._stats._logistic_pdf import _logistic_pdf as _logistic_pdf
    from ._stats._logistic_sf import _logistic_sf as _logistic_sf
    from ._stats._lognorm_cdf import _lognorm_cdf as _lognorm_cdf
    from ._stats._lognorm_logcdf import _lognorm_logcdf as _lognorm_logcdf
    from ._stats._lognorm_logpdf import _lognorm_logpdf as _lognorm_logpdf
    from ._stats._lognorm_logsf import _lognorm_logsf as _lognorm_logsf
    from ._stats._lognorm_pdf import _lognorm_pdf as _lognorm_pdf
    from ._stats._lognorm_sf import _lognorm_sf as _lognorm_sf
    from ._stats._nbinom_logpmf import _nbinom_logpmf as _nbinom_logpmf
    from ._stats._nbinom_pmf import _nbinom_pmf as _nbinom_pmf
    from ._stats._norm_cdf import _norm_cdf as _norm_cdf
    from ._stats._norm_logcdf import _norm_logcdf as _norm_logcdf
    from ._stats._norm_logpdf import _norm_logpdf as _norm_logpdf
    from ._stats._norm_logsf import _norm_logsf as _norm_logsf
    from ._stats._norm_pdf import _norm_pdf as _norm_pdf
    from ._stats._norm_sf import _norm_sf as _norm_sf
    from ._stats._pareto_cdf import _pareto_cdf as _pareto_cdf
    from ._stats._pareto_logcdf import _pareto_logcdf as _pareto_logcdf
    from ._stats._pareto_logpdf import _pareto_logpdf as _pareto_logpdf
    from ._stats._pareto_logsf import _pareto_logsf as _pareto_logsf
    from ._stats._pareto_pdf import _pareto_pdf as _pareto_pdf
    from ._stats._pareto_sf import _pareto_sf as _pareto_sf
    from ._stats._poisson_logpmf import _poisson_logpmf as _poisson_logpmf
    from ._stats._poisson_pmf import _poisson_pmf as _poisson_pmf
    from ._stats._t_logpdf import _t_logpdf as _t_logpdf
    from ._stats._t_pdf import _t_pdf as _t_pdf
    from ._stats._truncnorm_cdf import _truncnorm_cdf as _truncnorm_cdf
    from ._stats._truncnorm_logcdf import _truncnorm_logcdf as _truncnorm_logcdf
    from ._stats._truncnorm_logpdf import _truncnorm_logpdf as _truncnorm_logpdf
    from ._stats._truncnorm_logsf import _truncnorm_logsf as _truncnorm_logsf
    from ._stats._truncnorm_pdf import _truncnorm_pdf as _truncnorm_pdf
    from ._stats._truncnorm_sf import _truncnorm_sf as _truncnorm_sf
    from ._stats._weibull_min_cdf import _weibull_min_cdf as _weibull_min_cdf
    from ._stats._weibull_min_logcdf import _weibull_min_logcdf as _weibull_min_logcdf
    from ._stats._weibull_min_logpdf import _weibull_min_logpdf as _weibull_min_logpdf
    from ._stats._weibull_min_logsf import _weibull_min_logsf as _weibull_min_logsf
    from ._stats._weibull_min_pdf import _weibull_min_pdf as _weibull_min_pdf
    from ._stats._weibull_min_sf import _weibull_min_sf as _weibull_min_sf

    norm: rt.Family
    lognorm: rt.Family
    expon: rt.Family
    laplace: rt.Family
    logistic: rt.Family
    cauchy: rt.Family
    gumbel_r: rt.Family
    weibull_min: rt.Family
    pareto: rt.Family
    truncnorm: rt.Family
    gamma: rt.Family
    beta: rt.Family
    t: rt.Family
    chi2: rt.Family
    bernoulli: rt.Family
    binom: rt.Family
    poisson: rt.Family
    nbinom: rt.Family

__getattr__, __dir__ = rt.on_demand(
    globals(),
    homes={
        "_norm_pdf": "._stats._norm_pdf",
        "_norm_logpdf": "._stats._norm_logpdf",
        "_norm_cdf": "._stats._norm_cdf",
        "_norm_logcdf": "._stats._norm_logcdf",
        "_norm_sf": "._stats._norm_sf",
        "_norm_logsf": "._stats._norm_logsf",
        "_lognorm_pdf": "._stats._lognorm_pdf",
        "_lognorm_logpdf": "._stats._lognorm_logpdf",
        "_lognorm_cdf": "._stats._lognorm_cdf",
        "_lognorm_logcdf": "._stats._lognorm_logcdf",
        "_lognorm_sf": "._stats._lognorm_sf",
        "_lognorm_logsf": "._stats._lognorm_logsf",
        "_expon_pdf": "._stats._expon_pdf",
        "_expon_logpdf": "._stats._expon_logpdf",
        "_expon_cdf": "._stats._expon_cdf",
        "_expon_logcdf": "._stats._expon_logcdf",
        "_expon_sf": "._stats._expon_sf",
        "_expon_logsf": "._stats._expon_logsf",
        "_laplace_pdf": "._stats._laplace_pdf",
        "_laplace_logpdf": "._stats._laplace_logpdf",
        "_laplace_cdf": "._stats._laplace_cdf",
        "_laplace_logcdf": "._stats._laplace_logcdf",
        "_laplace_sf": "._stats._laplace_sf",
        "_laplace_logsf": "._stats._laplace_logsf",
        "_logistic_pdf": "._stats._logistic_pdf",
        "_logistic_logpdf": "._stats._logistic_logpdf",
        "_logistic_cdf": "._stats._logistic_cdf",
        "_logistic_logcdf": "._stats._logistic_logcdf",
        "_logistic_sf": "._stats._logistic_sf",
        "_logistic_logsf": "._stats._logistic_logsf",
        "_cauchy_pdf": "._stats._cauchy_pdf",
        "_cauchy_logpdf": "._stats._cauchy_logpdf",
        "_cauchy_cdf": "._stats._cauchy_cdf",
        "_cauchy_logcdf": "._stats._cauchy_logcdf",
        "_cauchy_sf": "._stats._cauchy_sf",
        "_cauchy_logsf": "._stats._cauchy_logsf",
        "_gumbel_r_pdf": "._stats._gumbel_r_pdf",
        "_gumbel_r_logpdf": "._stats._gumbel_r_logpdf",
        "_gumbel_r_cdf": "._stats._gumbel_r_cdf",
        "_gumbel_r_logcdf": "._stats._gumbel_r_logcdf",
        "_gumbel_r_sf": "._stats._gumbel_r_sf",
        "_gumbel_r_logsf": "._stats._gumbel_r_logsf",
        "_weibull_min_pdf": "._stats._weibull_min_pdf",
        "_weibull_min_logpdf": "._stats._weibull_min_logpdf",
        "_weibull_min_cdf": "._stats._weibull_min_cdf",
        "_weibull_min_logcdf": "._stats._weibull_min_logcdf",
        "_weibull_min_sf": "._stats._weibull_min_sf",
        "_weibull_min_logsf": "._stats._weibull_min_logsf",
        "_pareto_pdf": "._stats._pareto_pdf",
        "_pareto_logpdf": "._stats._pareto_logpdf",
        "_pareto_cdf": "._stats._pareto_cdf",
        "_pareto_logcdf": "._stats._pareto_logcdf",
        "_pareto_sf": "._stats._pareto_sf",
        "_pareto_logsf": "._stats._pareto_logsf",
        "_truncnorm_pdf": "._stats._truncnorm_pdf",
        "_truncnorm_logpdf": "._stats._truncnorm_logpdf",
        "_truncnorm_cdf": "._stats._truncnorm_cdf",
        "_truncnorm_logcdf": "._stats._truncnorm_logcdf",
        "_truncnorm_sf": "._stats._truncnorm_sf",
        "_truncnorm_logsf": "._stats._truncnorm_logsf",
        "_gamma_pdf": "._stats._gamma_pdf",
        "_gamma_logpdf": "._stats._gamma_logpdf",
        "_beta_pdf": "._stats._beta_pdf",
        "_beta_logpdf": "._stats._beta_logpdf",
        "_t_pdf": "._stats._t_pdf",
        "_t_logpdf": "._stats._t_logpdf",
        "_chi2_pdf": "._stats._chi2_pdf",
        "_chi2_logpdf": "._stats._chi2_logpdf",
        "_bernoulli_pmf": "._stats._bernoulli_pmf",
        "_bernoulli_logpmf": "._stats._bernoulli_logpmf",
        "_binom_pmf": "._stats._binom_pmf",
        "_binom_logpmf": "._stats._binom_logpmf",
        "_poisson_pmf": "._stats._poisson_pmf",
        "_poisson_logpmf": "._stats._poisson_logpmf",
        "_nbinom_pmf": "._stats._nbinom_pmf",
        "_nbinom_logpmf": "._stats._nbinom_logpmf",
    },
    aliases={},
    families={
        "norm": {
            "pdf": "_norm_pdf",
            "logpdf": "_norm_logpdf",
            "cdf": "_norm_cdf",
            "logcdf": "_norm_logcdf",
            "sf": "_norm_sf",
            "logsf": "_norm_logsf",
        },
        "lognorm": {
            "pdf": "_lognorm_pdf",
            "logpdf": "_lognorm_logpdf",
            "cdf": "_lognorm_cdf",
            "logcdf": "_lognorm_logcdf",
            "sf": "_lognorm_sf",
            "logsf": "_lognorm_logsf",
        },
        "expon": {
            "pdf": "_expon_pdf",
            "logpdf": "_expon_logpdf",
            "cdf": "_expon_cdf",
            "logcdf": "_expon_logcdf",
            "sf": "_expon_sf",
            "logsf": "_expon_logsf",
        },
        "laplace": {
            "pdf": "_laplace_pdf",
            "logpdf": "_laplace_logpdf",
            "cdf": "_laplace_cdf",
            "logcdf": "_laplace_logcdf",
            "sf": "_laplace_sf",
            "logsf": "_laplace_logsf",
        },
        "logistic": {
            "pdf": "_logistic_pdf",
            "logpdf": "_logistic_logpdf",
            "cdf": "_logistic_cdf",
            "logcdf": "_logistic_logcdf",
            "sf": "_logistic_sf",
            "logsf": "_logistic_logsf",
        },
        "cauchy": {
            "pdf": "_cauchy_pdf",
            "logpdf": "_cauchy_logpdf",
            "cdf": "_cauchy_cdf",
            "logcdf": "_cauchy_logcdf",
            "sf": "_cauchy_sf",
            "logsf": "_cauchy_logsf",
        },
        "gumbel_r": {
            "pdf": "_gumbel_r_pdf",
            "logpdf": "_gumbel_r_logpdf",
            "cdf": "_gumbel_r_cdf",
            "logcdf": "_gumbel_r_logcdf",
            "sf": "_gumbel_r_sf",
            "logsf": "_gumbel_r_logsf",
        },
        "weibull_min": {
            "pdf": "_weibull_min_pdf",
            "logpdf": "_weibull_min_logpdf",
            "cdf": "_weibull_min_cdf",
            "logcdf": "_weibull_min_logcdf",
            "sf": "_weibull_min_sf",
            "logsf": "_weibull_min_logsf",
        },
        "pareto": {
            "pdf": "_pareto_pdf",
            "logpdf": "_pareto_logpdf",
            "cdf": "_pareto_cdf",
            "logcdf": "_pareto_logcdf",
            "sf": "_pareto_sf",
            "logsf": "_pareto_logsf",
        },
        "truncnorm": {
            "pdf": "_truncnorm_pdf",
            "logpdf": "_truncnorm_logpdf",
            "cdf": "_truncnorm_cdf",
            "logcdf": "_truncnorm_logcdf",
            "sf": "_truncnorm_sf",
            "logsf": "_truncnorm_logsf",
        },
        "gamma": {"pdf": "_gamma_pdf", "logpdf": "_gamma_logpdf"},
        "beta": {"pdf": "_beta_pdf", "logpdf": "_beta_logpdf"},
        "t": {"pdf": "_t_pdf", "logpdf": "_t_logpdf"},
        "chi2": {"pdf": "_chi2_pdf", "logpdf": "_chi2_logpdf"},
        "bernoulli": {"pmf": "_bernoulli_pmf", "logpmf": "_bernoulli_logpmf"},
        "binom": {"pmf": "_binom_pmf", "logpmf": "_binom_logpmf"},
        "poisson": {"pmf": "_poisson_pmf", "logpmf": "_poisson_logpmf"},
        "nbinom": {"pmf": "_nbinom_pmf", "logpmf": "_nbinom_logpmf"},
    },
)
