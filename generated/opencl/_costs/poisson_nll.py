# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of costs."""

from __future__ import annotations

from ... import _runtime as rt
from ..._runtime import opencl

poisson_nll = opencl.OpenCLKernel(
    rt.Signature(
        "poisson_nll",
        (
            rt.Argument("rate", domain=rt.Domain(lo=0.0, ends="[)")),
            rt.Argument("target", domain=rt.Domain(lo=0.0, ends="[)")),
        ),
    ),
    rt.Built("opencl", "costs", "poisson_nll"),
    """The negative log-likelihood of a count under a Poisson distribution.

    Arguments:
        rate: shape (...), in [0, inf)
        target: shape (...), in [0, inf)

    Returns:
        shape (...)
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "guarded_poisson_nll",
                ("in rate", "in target", "in cotangent"),
                ("value", "grad rate", "grad target"),
                True,
                (),
                4,
                5,
            ),
        ),
        source="""
static inline void guarded_poisson_nll(
    real rate_,
    real target_,
    real cotangent_,
    real *value_,
    real *grad_rate_,
    real *grad_target_,
    real *memo, long fixed
) {
    real log_rate_ = ONCE(0, 0x1, fg_log(rate_));
    real weighted_ = fg_weighted(target_, log_rate_);
    real difference_target_ = target_ - R(1.0);
    mask mask_ = fg_magnitude(difference_target_) < R(0.5);
    real polynomial_ = BY_PRECISION(fma(fma(fma(fma(fma(fma(fma(fma(R(-0.0002538618465087723), difference_target_, R(0.0005703469213916325)), difference_target_, R(-0.0011858376980732241)), difference_target_, R(0.002878826909956992)), difference_target_, R(-0.007386177637204783)), difference_target_, R(0.020581630642947785)), difference_target_, R(-0.06735228129865486)), difference_target_, R(0.32246701788359344)), difference_target_, R(0.4227843349991114)), fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(R(-1.341570273460026e-07), difference_target_, R(2.7880013392491846e-07)), difference_target_, R(-4.303234692956732e-07)), difference_target_, R(9.199898075671394e-07)), difference_target_, R(-2.044935323180052e-06)), difference_target_, R(4.3847319318293745e-06)), difference_target_, R(-9.438454884054723e-06)), difference_target_, R(2.0505584372896933e-05)), difference_target_, R(-4.492635166770342e-05)), difference_target_, R(9.945767440096764e-05)), difference_target_, R(-0.00022315475069647703)), difference_target_, R(0.0005096695153484373)), difference_target_, R(-0.0011927539120033873)), difference_target_, R(0.002890510331036772)), difference_target_, R(-0.007385551028668096)), difference_target_, R(0.020580808427780335)), difference_target_, R(-0.06735230105319814)), difference_target_, R(0.32246703342411326)), difference_target_, R(0.42278433509846713)));
    mask mask_target_ = target_ < R(0.5);
    real polynomial_target_ = BY_PRECISION(fma(fma(fma(fma(fma(fma(fma(fma(R(-0.01986675094489917), target_, R(0.0674272282362737)), target_, R(-0.12007209543592111)), target_, R(0.16329073568999028)), target_, R(-0.20638227629895978)), target_, R(0.2704884145041417)), target_, R(-0.4006813097911272)), target_, R(0.8224669547526664)), target_, R(-0.5772156646644189)), fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(R(-0.0019239722388263386), target_, R(0.010223611096412991)), target_, R(-0.026761497060173514)), target_, R(0.047231245099303945)), target_, R(-0.06550004366862132)), target_, R(0.07918143536840105)), target_, R(-0.0897837256855583)), target_, R(0.09984889479073819)), target_, R(-0.11129375261751494)), target_, R(0.12550480380525333)), target_, R(-0.14404947325821238)), target_, R(0.16955715123344461)), target_, R(-0.2073855499908531)), target_, R(0.2705808084023378)), target_, R(-0.40068563438620214)), target_, R(0.8224670334241115)), target_, R(-0.5772156649015329)));
    real added_target_ = R(1.0) + target_;
    real lgamma_ = ONCE(1, 0x2, fg_lgamma(added_target_));
    real chosen_ = mask_ ? (difference_target_ * polynomial_) : (mask_target_ ? (target_ * polynomial_target_) : lgamma_);
    real added_ = rate_ - weighted_ + chosen_;
    mask mask_target_2 = target_ < R(0.0);
    mask mask_rate_ = rate_ < R(0.0);
    real polygamma_ = ONCE(2, 0x2, fg_polygamma(added_target_, 0));
    real product_ = R(16777216.0) * SLACK;
    mask mask_2 = fg_magnitude(added_target_ * polygamma_) <= product_ * fg_magnitude(lgamma_);
    real magnitude_ = fg_magnitude(added_);
    real maximum_ = fg_maximum(fg_maximum(rate_, fg_magnitude(weighted_)), fg_magnitude(chosen_));
    mask mask_3 = mask_target_2 | mask_rate_ | (FULL_PRECISION & !mask_target_ & !mask_ & !mask_2) | !(magnitude_ < FG_INF) | (R(4.0) * SLACK * magnitude_ < maximum_);
    real chosen_2 = ((target_ == R(0.0)) & !(rate_ > R(0.0))) ? R(1.0) : ((rate_ - target_) / fg_plus(rate_, R(0.0)));
    mask mask_4 = mask_target_2 | fg_isnan(rate_) | fg_isnan(target_) | mask_rate_ | !(fg_magnitude(chosen_2) < FG_INF);
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real cleared_ = mask_cotangent_ ? R(0.0) : (mask_4 ? FG_NAN : (cotangent_ * chosen_2));
    real polygamma_2 = ONCE(3, 0x2, fg_polygamma(added_target_, 0));
    real difference_ = polygamma_2 - log_rate_;
    real magnitude_2 = fg_magnitude(difference_);
    real polygamma_3 = ONCE(4, 0x2, fg_polygamma(added_target_, 1));
    mask mask_5 = fg_magnitude(added_target_ * polygamma_3) <= product_ * fg_magnitude(polygamma_2);
    mask mask_6 = mask_target_2 | mask_rate_ | (R(3.0) * SLACK * magnitude_2 < fg_magnitude(log_rate_)) | !(magnitude_2 < FG_INF) | (FULL_PRECISION & !mask_5);
    real cleared_2 = mask_cotangent_ ? R(0.0) : (mask_6 ? FG_NAN : (cotangent_ * difference_));
    *value_ = mask_3 ? FG_NAN : added_;
    *grad_rate_ = cleared_;
    *grad_target_ = cleared_2;
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "attempt_poisson_nll",
                ("in rate", "in target", "in cotangent"),
                (
                    "value",
                    "check value",
                    "grad rate",
                    "check grad rate",
                    "grad target",
                    "check grad target",
                ),
                True,
                (),
                4,
                5,
            ),
        ),
        source="""
static inline void attempt_poisson_nll(
    real rate_,
    real target_,
    real cotangent_,
    real *value_,
    mask *check_value_,
    real *grad_rate_,
    mask *check_grad_rate_,
    real *grad_target_,
    mask *check_grad_target_,
    real *memo, long fixed
) {
    real log_rate_ = ONCE(0, 0x1, fg_log(rate_));
    real weighted_ = fg_weighted(target_, log_rate_);
    real difference_target_ = target_ - R(1.0);
    real magnitude_ = fg_magnitude(difference_target_);
    real polynomial_ = BY_PRECISION(fma(fma(fma(fma(fma(fma(fma(fma(R(-0.0002538618465087723), difference_target_, R(0.0005703469213916325)), difference_target_, R(-0.0011858376980732241)), difference_target_, R(0.002878826909956992)), difference_target_, R(-0.007386177637204783)), difference_target_, R(0.020581630642947785)), difference_target_, R(-0.06735228129865486)), difference_target_, R(0.32246701788359344)), difference_target_, R(0.4227843349991114)), fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(R(-1.341570273460026e-07), difference_target_, R(2.7880013392491846e-07)), difference_target_, R(-4.303234692956732e-07)), difference_target_, R(9.199898075671394e-07)), difference_target_, R(-2.044935323180052e-06)), difference_target_, R(4.3847319318293745e-06)), difference_target_, R(-9.438454884054723e-06)), difference_target_, R(2.0505584372896933e-05)), difference_target_, R(-4.492635166770342e-05)), difference_target_, R(9.945767440096764e-05)), difference_target_, R(-0.00022315475069647703)), difference_target_, R(0.0005096695153484373)), difference_target_, R(-0.0011927539120033873)), difference_target_, R(0.002890510331036772)), difference_target_, R(-0.007385551028668096)), difference_target_, R(0.020580808427780335)), difference_target_, R(-0.06735230105319814)), difference_target_, R(0.32246703342411326)), difference_target_, R(0.42278433509846713)));
    mask mask_target_ = target_ < R(0.5);
    real polynomial_target_ = BY_PRECISION(fma(fma(fma(fma(fma(fma(fma(fma(R(-0.01986675094489917), target_, R(0.0674272282362737)), target_, R(-0.12007209543592111)), target_, R(0.16329073568999028)), target_, R(-0.20638227629895978)), target_, R(0.2704884145041417)), target_, R(-0.4006813097911272)), target_, R(0.8224669547526664)), target_, R(-0.5772156646644189)), fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(R(-0.0019239722388263386), target_, R(0.010223611096412991)), target_, R(-0.026761497060173514)), target_, R(0.047231245099303945)), target_, R(-0.06550004366862132)), target_, R(0.07918143536840105)), target_, R(-0.0897837256855583)), target_, R(0.09984889479073819)), target_, R(-0.11129375261751494)), target_, R(0.12550480380525333)), target_, R(-0.14404947325821238)), target_, R(0.16955715123344461)), target_, R(-0.2073855499908531)), target_, R(0.2705808084023378)), target_, R(-0.40068563438620214)), target_, R(0.8224670334241115)), target_, R(-0.5772156649015329)));
    real added_target_ = R(1.0) + target_;
    real lgamma_ = ONCE(1, 0x2, fg_lgamma(added_target_));
    real chosen_ = (magnitude_ < R(0.5)) ? (difference_target_ * polynomial_) : (mask_target_ ? (target_ * polynomial_target_) : lgamma_);
    real added_ = rate_ - weighted_ + chosen_;
    real polygamma_ = ONCE(2, 0x2, fg_polygamma(added_target_, 0));
    real product_ = R(16777216.0) * SLACK;
    mask mask_ = fg_magnitude(added_target_ * polygamma_) <= product_ * fg_magnitude(lgamma_);
    mask mask_2 = FULL_PRECISION & !mask_target_ & fg_reaches(magnitude_, R(0.5)) & !mask_;
    real magnitude_2 = fg_magnitude(added_);
    real most_ = fg_most(fg_most(rate_, fg_magnitude(weighted_)), fg_magnitude(chosen_));
    mask mask_3 = mask_2 | fg_is_below(R(4.0) * SLACK * magnitude_2, most_);
    mask mask_target_2 = fg_is_negative(target_);
    mask mask_rate_ = fg_is_negative(rate_);
    mask mask_4 = mask_target_2 | mask_rate_ | fg_reaches(magnitude_2, FG_INF);
    real chosen_2 = ((target_ == R(0.0)) & !(rate_ > R(0.0))) ? R(1.0) : ((rate_ - target_) / fg_plus(rate_, R(0.0)));
    mask mask_cotangent_ = cotangent_ == R(0.0);
    mask mask_5 = mask_target_2 | mask_rate_ | fg_exceeds(fg_magnitude(rate_), FG_INF) | fg_exceeds(fg_magnitude(target_), FG_INF) | fg_reaches(fg_magnitude(chosen_2), FG_INF);
    real polygamma_2 = ONCE(3, 0x2, fg_polygamma(added_target_, 0));
    real difference_ = polygamma_2 - log_rate_;
    real magnitude_3 = fg_magnitude(difference_);
    mask mask_6 = fg_is_below(R(3.0) * SLACK * magnitude_3, fg_magnitude(log_rate_));
    real polygamma_3 = ONCE(4, 0x2, fg_polygamma(added_target_, 1));
    mask mask_7 = added_target_ * polygamma_3 <= product_ * fg_magnitude(polygamma_2);
    real checked_ = (mask_6 | (FULL_PRECISION & !mask_7)) ? FG_NAN : (cotangent_ * difference_);
    mask mask_8 = mask_target_2 | mask_rate_ | fg_reaches(magnitude_3, FG_INF);
    *value_ = mask_3 ? FG_NAN : added_;
    *check_value_ = mask_4;
    *grad_rate_ = mask_cotangent_ ? R(0.0) : (cotangent_ * chosen_2);
    *check_grad_rate_ = mask_5;
    *grad_target_ = mask_cotangent_ ? R(0.0) : checked_;
    *check_grad_target_ = mask_8;
}
""",
    ),
    careful=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "careful_poisson_nll",
                ("in rate", "in target", "in cotangent"),
                ("value", "grad rate", "grad target"),
                True,
                (),
                4,
                9,
            ),
        ),
        source="""
static inline void careful_poisson_nll(
    real rate_,
    real target_,
    real cotangent_,
    real *value_,
    real *grad_rate_,
    real *grad_target_,
    real *memo, long fixed
) {
    ball added_target_ = ball_plus(BALL(1.0), ball_of(target_));
    ball lgamma_ = BALL_ONCE(0, 0x2, ball_lgamma(added_target_));
    ball log_rate_ = BALL_ONCE(1, 0x1, ball_log(ball_of(rate_)));
    ball difference_ = ball_minus(ball_plus(ball_of(rate_), lgamma_), ball_weighted(ball_of(target_), log_rate_));
    verdict mask_target_ = ball_less(ball_of(target_), BALL(0.0));
    verdict mask_rate_ = ball_less(ball_of(rate_), BALL(0.0));
    verdict mask_ = ball_or(mask_target_, mask_rate_);
    verdict mask_2 = ball_and(ball_equal(ball_of(target_), BALL(0.0)), ball_not(ball_less(BALL(0.0), ball_of(rate_))));
    ball ratio_ = ball_divide(ball_of(target_), ball_plus_zero(ball_of(rate_)));
    ball chosen_ = ball_where(mask_2, BALL(1.0), ball_minus(BALL(1.0), ratio_));
    verdict mask_3 = ball_or(ball_or(ball_or(mask_target_, ball_isnan(ball_of(rate_))), ball_isnan(ball_of(target_))), mask_rate_);
    ball checked_ = ball_void(ball_times(ball_of(cotangent_), chosen_), mask_3);
    verdict mask_cotangent_ = ball_equal(ball_of(cotangent_), BALL(0.0));
    ball polygamma_ = BALL_ONCE(2, 0x2, ball_polygamma(added_target_, 0));
    ball product_ = ball_times(ball_of(cotangent_), ball_minus(polygamma_, log_rate_));
    ball cleared_ = ball_cleared(ball_void(product_, mask_), mask_cotangent_);
    *value_ = ball_rounded(ball_void(difference_, mask_));
    *grad_rate_ = ball_rounded(ball_cleared(checked_, mask_cotangent_));
    *grad_target_ = ball_rounded(cleared_);
}
""",
    ),
)
