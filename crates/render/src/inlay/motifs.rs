//! The drawings of the inlay, as SVG paths in hundredths of a unit.

pub(crate) struct Motif {
    /// Whether the paths are only the right half of a symmetrical drawing.
    pub(super) is_half: bool,
    pub(super) fills: &'static str,
    pub(super) stems: &'static str,
}

pub(crate) const CLOUD: Motif = Motif {
    is_half: true,
    fills: "M0 -7Q3.4 -3 0 2Z",
    stems: "M0 5Q7 7 12 3Q16 -1 13 -5Q10 -8 7 -5Q5 -2 8 -1M11 4Q18 8 24 4Q27 1 25 -2Q22 -4 21 -1M24 4Q28 6 31 5",
};

pub(crate) const LOTUS_SPRAY: Motif = Motif {
    is_half: true,
    fills: "M0 -11Q7.5 -2 0 8Z\
            M11.5 -9Q12.5 3 2.5 8.3Q4.5 3 5 -3Q7.5 -7 11.5 -9Z\
            M21 -1Q16 10 4 9.4Q10 6 12.4 0Q16 -2 21 -1Z\
            M33 3Q30 -6 24 -8Q23 0 33 3Z\
            M40 0Q44 9 52 9Q50 2 40 0Z\
            M61 2Q63 -7 71 -8Q71 0 61 2Z\
            M73 4Q79 -2 87 1Q81 7.5 73 4Z",
    stems: "M19 8Q28 8 36 1Q42 -5 48 -6Q53 -6 53 -2Q52 1 49 -1M44 -4Q52 5 62 3.5Q68 2.5 73 4",
};

/// The flower of [`LOTUS_SPRAY`] alone, for a rim that a corner pit leaves little of.
pub(crate) const SMALL_LOTUS: Motif = Motif {
    is_half: true,
    fills: "M0 -7Q6 0 0 9Z\
            M9 -5Q10 5 2 9.2Q3.8 5 4.2 0Q6 -3.5 9 -5Z\
            M17 1Q13 10.5 3.5 10Q8 7.5 10 2Q13 0.3 17 1Z",
    stems: "",
};

/// A flower on a short stem with two tendrils. The origin is where the petals meet.
pub(crate) const TALL_LOTUS: Motif = Motif {
    is_half: true,
    fills: "M0 -60Q22 -32 0 -2Z\
            M27 -51Q34 -16 4 -2Q14 -18 13.5 -35Q18 -46 27 -51Z\
            M47 -28Q41 1 8 0Q26 -9 29.5 -24Q38 -30 47 -28Z\
            M42 7Q24 19 5 4Q28 2 42 7Z",
    stems: "M0 3L0 56M0 48Q3 25 17 22Q29 21 29 31Q28 39 21 37Q17 34 21 31",
};

/// A longer stem for [`TALL_LOTUS`], with leaves.
pub(crate) const STALK: Motif = Motif {
    is_half: true,
    fills: "M1.5 -42Q4 -62 20 -68Q19 -50 1.5 -42Z\
            M1.5 -14Q3 -30 15 -36Q15 -21 1.5 -14Z",
    stems: "M0 0L0 -90",
};

/// One ray of the star in the middle of a bronze drum. Twelve go round the origin.
pub(crate) const RAY: Motif = Motif { is_half: true, fills: "M0 0L3.6 -13L0 -35Z", stems: "" };

/// The long-billed bird that flies round a bronze drum, counter-clockwise.
pub(crate) const BIRD: Motif = Motif {
    is_half: false,
    fills: "M-22 0L-13.5 -5Q-10 -8.5 -7.5 -4.5Q-7.5 1.5 -2 1Q6 -0.5 10 3Q15 4 21 2Q18 8 10 7\
            Q1 11 -6 6.5Q-11 3 -11 -2.4Z\
            M-2.5 0Q-5 -7 2 -11.5Q0.5 -5 1.5 -0.4Z\
            M2.6 -0.6Q2.4 -7 9.5 -9.5Q6 -5 5.5 -0.2Z\
            M6.6 0Q8.5 -4.5 15 -5Q11.5 -2.5 9.4 1.2Z",
    stems: "",
};

pub(crate) const BEAD: Motif =
    Motif { is_half: true, fills: "M0 -2.2A2.2 2.2 0 0 1 0 2.2Z", stems: "" };

pub(crate) const TOOTH: Motif = Motif { is_half: true, fills: "M0 -3.5L4 3L0 3Z", stems: "" };
