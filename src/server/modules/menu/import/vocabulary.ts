import { wordSet } from '../../../platform/files/words.ts';

/** The words that headers are made of, by what they say about a column. */
export const WORDS = {
  item: wordSet(`item items dish dishes product products food article plat plats produit plato platillo producto artículo
    prato produto gericht speise artikel produkt piatto prodotto articolo pietanza πιάτο προϊόν είδος व्यंजन आइटम पदार्थ
    gerecht danie блюдо товар ürün 菜名 菜品 品名 商品名 الصنف particulars`),
  name: wordSet(`name title nom libellé désignation intitulé nombre nome bezeichnung όνομα ονομασία नाम नाव naam nazwa
    название наименование nama 名称 الاسم பெயர் নাম`),
  category: wordSet(`category categories cat section course catégorie rubrique famille categoría sección familia seção
    kategorie warengruppe rubrik sezione κατηγορία श्रेणी वर्ग categorie kategoria kategori категория раздел 分类 类别`),
  looseCategory: wordSet(`group groupe grupo gruppe gruppo groep type tipo typ cuisine department subcategory प्रकार`),
  menu: wordSet('menu carte carta cardápio speisekarte μενού मेनू'),
  price:
    wordSet(`price prices rate rates mrp prix tarif precio precios pvp preço preços valor preis prezzo prezzi τιμή कीमत
    क़ीमत मूल्य दाम दर रेट किंमत prijs pris cena цена ціна fiyat fiyatı harga 价格 価格 السعر விலை দাম`),
  /** What a kitchen pays, unless the file has no other price. */
  loosePrice: wordSet('cost amount amt charge value coût costo coste custo kosten κόστος लागत importe montant'),
  description: wordSet(`description desc details ingredients descripción ingredientes descrição beschreibung zutaten
    descrizione ingredienti composition περιγραφή υλικά विवरण omschrijving opis описание состав açıklama`),
  portion: wordSet(`portion size variant variation serving taille tamaño porción ración tamanho porção größe grösse
    groesse variante formato porzione μέγεθος μερίδα आकार`),
  size: wordSet(`half full quarter qtr small medium large regular reg mini maxi jumbo family single double glass bottle
    pint pitcher peg s m l xl xxl normal normale petit petite moyen moyenne grand grande demi verre bouteille pequeño
    pequeña mediano mediana media entera tapa copa botella pequeno médio meia inteira klein mittel groß gross glas
    flasche piccola piccolo calice bottiglia μικρή μικρό μεγάλη μεγάλο हाफ फुल आधा पूरा`),
  unit: wordSet('ml cl l lt ltr litre oz g gm kg pc pcs piece pieces cm inch in'),
  code: wordSet('code shortcode sku plu código codice κωδικός कोड'),
  diet: wordSet('veg nonveg vegetarian diet dietary végétarien vegetariano vegetarisch शाकाहारी'),
  allergens: wordSet(
    'allergen allergens allergy allergies allergènes alérgenos alergênicos allergene allergeni αλλεργιογόνα',
  ),
  tax: wordSet('tax taxes gst vat tva iva mwst ust btw imposto impuesto φπα जीएसटी'),
  taxHalf: wordSet('cgst sgst utgst'),
  taxClass: wordSet('class type category'),
  station: wordSet('station kitchen kot printer counter'),
  available:
    wordSet(`available availability active enabled status visible disponible disponibilité disponível ativo activo
    verfügbar aktiv disponibile διαθέσιμο उपलब्ध`),
  unavailable: wordSet(
    'unavailable out inactive disabled archived hidden épuisé agotado esgotado ausverkauft esaurito',
  ),
  dineIn: wordSet('dine dinein'),
  takeaway: wordSet('takeaway takeout take parcel pickup emporter llevar viagem asporto mitnehmen पार्सल'),
  delivery: wordSet('delivery swiggy zomato online livraison domicilio entrega lieferung consegna'),
  id: wordSet('id guid uuid token no nr num number nummer numéro número sno srno serial sr sl index क्रम क्रमांक'),
  /** Columns that look like names or prices and are neither. */
  other:
    wordSet(`sort order rank position sequence ordre orden ordem reihenfolge calories calorie kcal cal calorías kalorien
    energy protein fat carbs weight poids peso gewicht stock inventory estoque bestand qty quantity count quantité cantidad
    quantidade menge quantità ποσότητα मात्रा restaurant restaurante ristorante outlet store shop branch vendor
    supplier hotel city address phone image img photo foto picture imagen imagem bild url link slug rating ratings reviews
    votes time minutes date created updated year currency devise moneda language lang hsn sac sap barcode gtin ean margin
    profit discount discounted offer packing packaging fee charges addon modifier seo sold total`),
  /** With a price word: not what the guest pays today. */
  otherPrice: wordSet(
    `cost purchase buying wholesale old previous achat compra custo costo einkaufs ek acquisto range`,
  ),
  /** With a price word: says nothing of a portion. */
  priceFiller: wordSet(`base selling sale sales sell unit list retail standard current in of per for de di du ttc incl
    including inclusive with vente venta venda unitaire unitario verkaufs vk brutto away a à para dinein`),
  /** Alone, or with a word for a name. */
  secondName: wordSet(`second 2nd alternate alternative local regional hindi kannada marathi tamil telugu malayalam
    bengali bangla gujarati punjabi odia हिंदी हिन्दी मराठी ಕನ್ನಡ`),
  prep: wordSet('prep preparation cook cooking target'),
  duration: wordSet('time minutes mins min'),
  english: wordSet('en eng english'),
} as const;
