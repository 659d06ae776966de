/// Declares every switch once: its [`Switch`] variant, its field, its name in text, its type and
/// its values. Puzzle ids depend on the order, so a new switch or value goes last.
macro_rules! switches {
    ($(
        $(#[$doc:meta])*
        $Variant:ident $field:ident $name:literal: $Type:ident {
            $($(#[$value_doc:meta])* $Value:ident $text:literal),+ $(,)?
        }
    )+) => {
        $(
            $(#[$doc])*
            #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
            #[non_exhaustive]
            pub enum $Type {
                $(#[doc = concat!("`", $name, "=", $text, "`:")] $(#[$value_doc])* $Value),+
            }

            impl $Type {
                /// Every value, the standard one first.
                pub const ALL: &[Self] = &[$(Self::$Value),+];

                #[inline(always)]
                const fn from_bits(bits: u32) -> Self {
                    $(if bits == Self::$Value as u32 { Self::$Value } else)+ { Self::ALL[0] }
                }
            }
        )+

        /// A value for each switch, not yet checked. [`Rules::new`](crate::Rules::new) checks it.
        ///
        /// ```
        /// use oanquan_rules::{Chains, Rules};
        ///
        /// let mut switches = Rules::STANDARD.switches();
        /// switches.chains = Chains::Off;
        /// assert_eq!(Rules::new(switches)?.to_string(), "standard,chains=off");
        /// # Ok::<(), oanquan_rules::RulesError>(())
        /// ```
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub struct Switches {
            $($(#[$doc])* pub $field: $Type),+
        }

        /// One of the switches, for code that treats them all alike, such as a settings screen.
        ///
        /// ```
        /// use oanquan_rules::{Preset, Rules, Switch};
        ///
        /// let folk = Preset::Folk.rules();
        /// let changes: Vec<_> = (Switch::ALL.iter().copied())
        ///     .filter(|&switch| folk.value(switch) != Rules::STANDARD.value(switch))
        ///     .map(Switch::name)
        ///     .collect();
        /// assert_eq!(changes, ["young-quan", "ending"]);
        /// ```
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Switch {
            $($(#[$doc])* $Variant),+
        }

        impl Switch {
            /// Every switch, in the order in which the rules notation writes them.
            pub const ALL: &[Self] = &[$(Self::$Variant),+];

            /// The switch's name in the rules notation.
            ///
            /// ```
            /// assert_eq!(oanquan_rules::Switch::YoungQuan.name(), "young-quan");
            /// ```
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$Variant => $name),+
                }
            }

            /// The bits that its value takes in packed rules.
            const fn width(self) -> u32 {
                self.values().len().next_power_of_two().ilog2()
            }

            /// Where those bits begin.
            const fn shift(self) -> u32 {
                let shift = 0 $(+ if (Self::$Variant as u32) < self as u32 { Self::$Variant.width() } else { 0 })+;
                assert!(shift + self.width() <= u32::BITS);
                shift
            }

            /// Its values in the rules notation, the standard one first.
            ///
            /// ```
            /// assert_eq!(oanquan_rules::Switch::Refill.values(), ["borrow", "end", "lose"]);
            /// ```
            pub const fn values(self) -> &'static [&'static str] {
                match self {
                    $(Self::$Variant => &[$($text),+]),+
                }
            }
        }

        impl Switches {
            pub(crate) const STANDARD: Self = Self { $($field: $Type::ALL[0]),+ };

            pub(crate) const fn pack(self) -> u32 {
                0 $(| (self.$field as u32) << const { Switch::$Variant.shift() })+
            }

            #[inline(always)]
            pub(crate) const fn unpack(bits: u32) -> Self {
                Self {
                    $($field: $Type::from_bits(
                        bits >> const { Switch::$Variant.shift() }
                            & const { (1 << Switch::$Variant.width()) - 1 },
                    )),+
                }
            }

            /// Where a switch's value stands in [`Switch::values`].
            pub(crate) const fn value_index(self, switch: Switch) -> usize {
                match switch {
                    $(Switch::$Variant => self.$field as usize),+
                }
            }

            pub(crate) const fn set_value_index(&mut self, switch: Switch, index: usize) {
                match switch {
                    $(Switch::$Variant => self.$field = $Type::ALL[index]),+
                }
            }
        }
    };
}

switches! {
    /// How many dân each small pit starts with. A refill is always five.
    Dan dan "dan": DanPerPit {
        /// five.
        Five "5",
        /// three.
        Three "3",
        /// four.
        Four "4",
        /// six.
        Six "6",
    }

    /// What a quan is worth.
    Quan quan "quan": QuanWorth {
        /// ten dân.
        Ten "10",
        /// five dân.
        Five "5",
    }

    /// What the quan pits start with.
    QuanForm quan_form "quan-form": QuanForm {
        /// one large stone each.
        Stone "stone",
        /// a quan's worth of dân each. A sowing that stops before such a pit takes one dân from
        /// it and goes on.
        Heap "heap",
        /// a quan's worth of dân each. A sowing stops before such a pit, as it does before a quan.
        Pile "pile",
        /// one large stone each. A sowing that stops before a quan pit takes one dân from it and
        /// goes on, but a lone quan ends the turn.
        StoneLift "stone-lift",
    }

    /// Which way one may sow.
    Direction direction "direction": Directions {
        /// either way.
        Free "free",
        /// only to the mover's right.
        CounterClockwise "ccw",
        /// only to the mover's left.
        Clockwise "cw",
    }

    /// Which empty pits can be the gap before a capture.
    Gap gap "gap": Gap {
        /// any pit.
        Any "any",
        /// only a small pit.
        Small "small",
    }

    /// Whether one capture can lead to another.
    Chains chains "chains": Chains {
        /// captures go on while gaps and filled pits alternate.
        On "on",
        /// one capture a turn.
        Off "off",
    }

    /// When a quan pit with fewer than five dân is protected (quan non).
    YoungQuan young_quan "young-quan": YoungQuan {
        /// once its quan is gone.
        Bare "bare",
        /// never.
        Off "off",
        /// while it holds its quan.
        WithQuan "with-quan",
        /// with or without its quan.
        Always "always",
    }

    /// What happens to a side that must refill its row and has fewer than five dân.
    Refill refill "refill": Refill {
        /// it borrows the rest from the opponent.
        Borrow "borrow",
        /// the game ends and is counted.
        End "end",
        /// it scores nothing, and the opponent every point in the game.
        Lose "lose",
    }

    /// What ends the game.
    Ending ending "ending": Ending {
        /// both quan have been taken.
        QuanTaken "quan-taken",
        /// both quan pits are empty at once.
        PitsEmpty "pits-empty",
    }

    /// Who counts the dân left in the rows.
    Rows rows "rows": Rows {
        /// each side counts its own row.
        Owner "owner",
        /// each side counts half of both rows, rounded down.
        Split "split",
    }

    /// Who counts what is left in the quan pits.
    QuanPits quan_pits "quan-pits": QuanPits {
        /// nobody.
        Uncounted "uncounted",
        /// each side counts the quan pit on its right.
        Owner "owner",
    }

    /// Whether the first move may take a quan pit.
    FirstMove first_move "first-move": FirstMove {
        /// it may.
        Free "free",
        /// both quan pits are protected in a turn that begins with the board as it is at the start.
        NoQuan "no-quan",
    }

    /// The half fields that one side has sold in a match, from its own left. The buyer counts the
    /// dân left in a sold pit, and half of those in a half-sold one, rounded down.
    Sold sold "sold": Sold {
        /// each side has all its fields.
        None "none",
        /// South has sold half a field.
        South1 "s1",
        /// South has sold one field.
        South2 "s2",
        /// South has sold a field and a half.
        South3 "s3",
        /// South has sold two fields.
        South4 "s4",
        /// South has sold two fields and a half.
        South5 "s5",
        /// North has sold half a field.
        North1 "n1",
        /// North has sold one field.
        North2 "n2",
        /// North has sold a field and a half.
        North3 "n3",
        /// North has sold two fields.
        North4 "n4",
        /// North has sold two fields and a half.
        North5 "n5",
    }
}

impl QuanForm {
    /// Whether a sowing that stops before a quan pit takes one dân from it and goes on.
    ///
    /// ```
    /// use oanquan_rules::QuanForm;
    ///
    /// assert!(QuanForm::StoneLift.gives_dan_back() && !QuanForm::Pile.gives_dan_back());
    /// ```
    #[inline]
    pub const fn gives_dan_back(self) -> bool {
        matches!(self, Self::Heap | Self::StoneLift)
    }
}

impl Sold {
    /// The most half fields that a side can have sold.
    const MAX_HALVES: i32 = 5;

    pub(crate) const fn for_lead(south_lead: i32) -> Self {
        let halves = south_lead.saturating_abs();
        let halves = if halves > Self::MAX_HALVES { Self::MAX_HALVES } else { halves };
        Self::ALL[(halves + if south_lead > 0 { Self::MAX_HALVES } else { 0 }) as usize]
    }

    /// The half fields that South has bought, negative when it has sold.
    #[inline]
    pub(crate) const fn south_lead(self) -> i32 {
        let index = self as i32;
        if index > Self::MAX_HALVES { index - Self::MAX_HALVES } else { -index }
    }
}

impl DanPerPit {
    /// The number of dân.
    ///
    /// ```
    /// # use oanquan_rules::*;
    /// assert_eq!(Rules::STANDARD.switches().dan.get(), 5);
    /// ```
    #[inline]
    pub const fn get(self) -> u8 {
        match self {
            Self::Three => 3,
            Self::Four => 4,
            Self::Five => 5,
            Self::Six => 6,
        }
    }
}

impl QuanWorth {
    /// The number of points.
    ///
    /// ```
    /// # use oanquan_rules::*;
    /// assert_eq!(Rules::STANDARD.switches().quan.get(), 10);
    /// ```
    #[inline]
    pub const fn get(self) -> u8 {
        match self {
            Self::Five => 5,
            Self::Ten => 10,
        }
    }
}
