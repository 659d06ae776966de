/// Declares every switch once: its field, its name in text, its type and its values.
macro_rules! switches {
    ($(
        $(#[$doc:meta])*
        $field:ident $name:literal: $Type:ident {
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
                    const { assert!(Self::ALL.len() <= 4) };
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

        /// The switches in order.
        enum Place {
            $($Type),+
        }

        impl Switches {
            pub(crate) const STANDARD: Self = Self { $($field: $Type::ALL[0]),+ };

            /// Two bits for each switch.
            pub(crate) const fn pack(self) -> u32 {
                0 $(| (self.$field as u32) << (2 * Place::$Type as u32))+
            }

            #[inline(always)]
            pub(crate) const fn unpack(bits: u32) -> Self {
                Self { $($field: $Type::from_bits(bits >> (2 * Place::$Type as u32) & 3)),+ }
            }
        }

        pub(crate) const SWITCHES: &[Switch] = &[$(
            Switch {
                name: $name,
                values: &[$($text),+],
                get: |switches| switches.$field as usize,
                set: |switches, value| switches.$field = $Type::ALL[value],
            }
        ),+];
    };
}

/// A switch as the notation sees it. Values go by their place in `values`.
pub(crate) struct Switch {
    pub(crate) name: &'static str,
    pub(crate) values: &'static [&'static str],
    pub(crate) get: fn(&Switches) -> usize,
    pub(crate) set: fn(&mut Switches, usize),
}

switches! {
    /// How many dân each small pit starts with. A refill is always five.
    dan "dan": DanPerPit {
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
    quan "quan": QuanWorth {
        /// ten dân.
        Ten "10",
        /// five dân.
        Five "5",
    }

    /// What the quan pits start with.
    quan_form "quan-form": QuanForm {
        /// one large stone each.
        Stone "stone",
        /// a quan's worth of dân each. A sowing that stops before such a pit takes one dân from
        /// it and goes on.
        Heap "heap",
    }

    /// Which way one may sow.
    direction "direction": Directions {
        /// either way.
        Free "free",
        /// only to the mover's right.
        CounterClockwise "ccw",
        /// only to the mover's left.
        Clockwise "cw",
    }

    /// Which empty pits can be the gap before a capture.
    gap "gap": Gap {
        /// any pit.
        Any "any",
        /// only a small pit.
        Small "small",
    }

    /// Whether one capture can lead to another.
    chains "chains": Chains {
        /// captures go on while gaps and filled pits alternate.
        On "on",
        /// one capture a turn.
        Off "off",
    }

    /// When a quan pit with fewer than five dân is protected (quan non).
    young_quan "young-quan": YoungQuan {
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
    refill "refill": Refill {
        /// it borrows the rest from the opponent.
        Borrow "borrow",
        /// the game ends and is counted.
        End "end",
        /// it scores nothing, and the opponent every point in the game.
        Lose "lose",
    }

    /// What ends the game.
    ending "ending": Ending {
        /// both quan have been taken.
        QuanTaken "quan-taken",
        /// both quan pits are empty at once.
        PitsEmpty "pits-empty",
    }

    /// Who counts the dân left in the rows.
    rows "rows": Rows {
        /// each side counts its own row.
        Owner "owner",
        /// each side counts half of both rows, rounded down.
        Split "split",
    }

    /// Who counts what is left in the quan pits.
    quan_pits "quan-pits": QuanPits {
        /// nobody.
        Uncounted "uncounted",
        /// each side counts the quan pit on its right.
        Owner "owner",
    }
}

impl DanPerPit {
    /// The number of dân.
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
    #[inline]
    pub const fn get(self) -> u8 {
        match self {
            Self::Five => 5,
            Self::Ten => 10,
        }
    }
}
